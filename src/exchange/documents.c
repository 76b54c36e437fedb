#include "exchange/documents.h"

#include "base/limits.h"

#include <ctype.h>
#include <string.h>

bool compositor_open(Compositor *compositor, const char *number, const char *title, int line)
{
    Reading *reading = compositor->reading;
    Edition *edition = compositor->edition;
    bool fits = reading_fits(reading, compositor->line, "rule", compositor->text.length);
    reading->kept_bytes = edition->count > 0 ? reading->kept_bytes + compositor->text.length : 0;
    const char *text = text_finish(&compositor->text, &reading->arena);
    if (edition->count > 0)
        edition->rules[edition->count - 1].text = text;
    compositor->line = line;
    if (fits && reading->kept_bytes > LIMIT_RULES_BYTES)
        return reading_fault(reading, line, "the rules are longer than the limit of %d MB",
                             LIMIT_RULES_BYTES >> 20);
    if (!fits || !number)
        return fits;
    if (edition->count == LIMIT_IMPORT_RULES)
        return reading_fault(reading, line, "the document has more rules than the limit of %d",
                             LIMIT_IMPORT_RULES);
    *ARENA_PUSH(&reading->arena, edition->rules, edition->count) =
        (OfficialRule){.number = number, .title = title, .text = ""};
    return true;
}

void compositor_add(Compositor *compositor, const char *line, bool new_paragraph)
{
    Text *text = &compositor->text;
    const char *end = text_get(text) + text->length;
    bool hyphenated = text->length > 1 && end[-1] == '-' && isalpha((unsigned char)end[-2]);
    if (text->length > 0 && new_paragraph)
        text_add_char(text, '\n');
    else if (text->length > 0 && !hyphenated && !strchr(",.", *line))
        text_add_char(text, ' ');
    text_add(text, line);
}

bool ends_sentence(const char *text)
{
    static const char *const endings[] = {".", ":", "?", "!", ".)", ".\"", ".”", ".’", "?”"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (ends_with(text, endings[i]))
            return true;
    return false;
}

bool is_copyright(const char *line)
{
    return starts_with(line, "©") || starts_with(line, "(c) &");
}
