#include "exchange/card_lists.h"

#include "base/limits.h"
#include "corpus/indexer.h"

bool card_list_fits(Reading *reading, size_t rows)
{
    return rows <= LIMIT_IMPORT_CARDS ||
           reading_fault(reading, 0, "the list has more cards than the limit of %d",
                         LIMIT_IMPORT_CARDS);
}

bool card_list_finish(Reading *reading, const char *game, Text *printed, CardList *list)
{
    Text xml = {0};
    content_open_root(&xml, "printings", game);
    xml_write_attribute(&xml, "title", list->title);
    text_addf(&xml, ">\n%s</printings>\n", text_get(printed));
    text_free(printed);
    list->xml = text_finish(&xml, &reading->arena);
    return reading->faults.count == 0 &&
           (list->cards > 0 || reading_fault(reading, 0, "the list has no card that can be read"));
}

void write_text_element(Text *out, const char *name, const char *attribute, const char *value,
                        const char *text)
{
    text_addf(out, "    <%s", name);
    xml_write_attribute(out, attribute, value);
    text_add_char(out, '>');
    xml_escape(out, text);
    text_addf(out, "</%s>\n", name);
}
