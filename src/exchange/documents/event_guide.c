/* The Event Guide: the Tournament Regulations and the Competitive Policy Guide, with numbered
 * headings and appendices, and the Relaxed guide, whose headings are only centred. */
#include "exchange/documents/documents.h"

#include "exchange/documents/charts.h"
#include "exchange/documents/contents.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { HEADING_BYTES = 90, SHORT_LINE = 85, CENTRED = 20, FEWEST_HEADINGS = 3 };

typedef struct {
    const char *number; /* "5.2.4", "appendix-b.1"; NULL if the line has none */
    const char *title;
    bool dashed;
} Heading;

typedef struct {
    Compositor compositor;
    const char *part; /* NULL in the front matter */
    const char *number;
    Contents contents;
    size_t next_listed;      /* the entry after the last one that was found */
    const char *listed_part; /* that the contents have come to */
    Strings parts;
    bool parted;       /* by a blank line, since the last text */
    bool page_turned;  /* the same by a page break */
    bool stands_alone; /* the last line was a row or a short heading */
    bool listing;      /* the last line was an item of a list */
} Guide;

static Heading heading_of(Arena *arena, const char *line)
{
    const char *letter = after_prefix(line, "Appendix ");
    bool appendix = letter || (isupper((unsigned char)*line) && line[1] == '.' &&
                               isdigit((unsigned char)line[2]));
    const char *start = letter ? letter : line;
    if (appendix ? !isupper((unsigned char)*start) : !isdigit((unsigned char)*start))
        return (Heading){0};
    size_t length = appendix + strspn(start + appendix, "0123456789.");
    const char *title = start + length + strspn(start + length, " ");
    if (title == start + length || start[length - 1] == '.')
        return (Heading){0};
    size_t dash = *title == '-' ? 1 : (size_t)starts_with(title, "–") * strlen("–");
    title += dash + strspn(title + dash, " ");
    if (!isupper((unsigned char)*title))
        return (Heading){0};
    const char *number =
        appendix ? arena_printf(arena, "appendix-%c%.*s", tolower((unsigned char)*start),
                                (int)length - 1, start + 1)
                 : arena_strndup(arena, start, length);
    return (Heading){number, title, dash > 0};
}

/* The line without its dots and page number, or NULL if it is not from the table of contents. */
static const char *contents_entry(Arena *arena, const char *line)
{
    size_t length = strlen(line);
    size_t dots = 0;
    if (length == 0 || !isdigit((unsigned char)line[length - 1]))
        return NULL;
    while (length > 0 && isdigit((unsigned char)line[length - 1]))
        length--;
    for (; length > 0 && strchr(". ", line[length - 1]); length--)
        dots += line[length - 1] == '.';
    return dots > 2 ? arena_strndup(arena, line, length) : NULL;
}

/* The same chapter or appendix further on, or the next one. */
static bool comes_next(const char *last, const char *number)
{
    size_t top = strcspn(number, ".");
    if (number[top])
        return strcspn(last, ".") == top && strncmp(last, number, top) == 0 &&
               text_compare_numbered(number, last) > 0;
    if (starts_with(number, "appendix"))
        return text_compare_numbered(number, last) > 0;
    return !starts_with(last, "appendix") && strtol(number, NULL, 10) - 1 == strtol(last, NULL, 10);
}

static const char *full_number(const Guide *guide, const char *part, const char *number)
{
    return arena_printf(&guide->compositor.reading->arena, "%s/%s", part, number);
}

static const char *local_number(const Listed *listed)
{
    const char *slash = strchr(listed->number, '/');
    return slash ? slash + 1 : "";
}

/* A misprinted number is mended from the table of contents. One that is wrong there too stands. */
static const char *number_in_sequence(Guide *guide, const Line *line, Heading heading)
{
    if (comes_next(guide->number, heading.number))
        return heading.number;
    for (size_t i = 0; heading.dashed && i < guide->contents.count; i++) {
        const Listed *listed = &guide->contents.items[i];
        if (!text_equal(listed->title, heading.title))
            continue;
        if (comes_next(guide->number, local_number(listed))) {
            reading_note(guide->compositor.reading, line->number,
                         "\"%s\" is numbered %s here, and taken as %s as in the contents",
                         heading.title, heading.number, local_number(listed));
            return local_number(listed);
        }
        if (i == guide->next_listed && text_equal(local_number(listed), heading.number))
            return heading.number;
    }
    return NULL;
}

static bool has_rule(const Edition *edition, const char *number)
{
    for (size_t i = 0; i < edition->count; i++)
        if (text_equal(edition->rules[i].number, number))
            return true;
    return false;
}

/* A number that the document uses twice is "2.1" and then "2.1-2". */
static const char *unused_number(Guide *guide, const Line *line, const char *number)
{
    Reading *reading = guide->compositor.reading;
    const char *unused = number;
    for (int use = 2; has_rule(guide->compositor.edition, unused); use++)
        unused = arena_printf(&reading->arena, "%s-%d", number, use);
    if (unused != number)
        reading_note(reading, line->number,
                     "\"%s\" repeats the number of an earlier section, and is kept apart as %s",
                     line->text, unused);
    return unused;
}

static void mark_listed(Guide *guide, const char *number)
{
    for (size_t i = 0; i < guide->contents.count; i++) {
        Listed *listed = &guide->contents.items[i];
        if (!listed->found && text_equal(listed->number, number)) {
            listed->found = true;
            guide->next_listed = i + 1;
            return;
        }
    }
}

static bool open_part(Guide *guide, const char *part)
{
    if (!part || strings_find(&guide->parts, part) >= 0)
        return false;
    strings_add(&guide->parts, &guide->compositor.reading->arena, part);
    guide->part = part;
    guide->number = "0";
    return true;
}

static const char *part_named(const char *title)
{
    if (strcasestr(title, "Tournament Regulations"))
        return "tournament";
    return strcasestr(title, "Policy Guide") ? "policy" : NULL;
}

static bool is_listed(const Guide *guide, const char *line)
{
    for (size_t i = 0; i < guide->contents.count; i++)
        if (starts_with(line, local_number(&guide->contents.items[i])) &&
            ends_with(line, guide->contents.items[i].title))
            return true;
    return false;
}

/* A few words, each with a capital. */
static bool is_title(const char *line)
{
    for (const char *at = line; at; at = strchr(at + 1, ' '))
        if (!isupper((unsigned char)at[*at == ' ']))
            return false;
    return strlen(line) < 2 * (size_t)CENTRED;
}

static bool names_relaxed_guide(const char *title)
{
    return ends_with(title, "Relaxed Event Guide") || ends_with(title, "Relaxed Policy Guide");
}

/* The number of the rule that the line opens, or NULL. */
static const char *opened_by(Guide *guide, const Line *line, const char **title)
{
    Arena *arena = &guide->compositor.reading->arena;
    const char *text = *title = line->text;
    const Text *before = &guide->compositor.text;
    bool apart = guide->parted || before->length == 0 || is_listed(guide, text) ||
                 (strstr(text, " - ") && (ends_sentence(before->data) || guide->listing));
    if (!apart || strlen(text) > HEADING_BYTES || strchr(".,:", text[strlen(text) - 1]) ||
        strstr(text, "://"))
        return NULL;
    if (names_relaxed_guide(text) && (line->opens_page || !text_equal(guide->part, "tournament")) &&
        open_part(guide, "relaxed"))
        return "relaxed";
    if (text_equal(guide->part, "relaxed"))
        return (line->indent >= CENTRED || is_title(text)) && !strstr(text, "   ")
                   ? arena_printf(arena, "relaxed/%s", fold_slug(arena, text))
                   : NULL;
    Heading heading = heading_of(arena, text);
    bool chapter = heading.number && !heading.dashed && !strchr(heading.number, '.');
    if (!heading.number || (chapter && line->indent > 1) || strstr(heading.title, "   "))
        return NULL;
    if (text_equal(heading.number, "1"))
        open_part(guide, part_named(heading.title));
    const char *number = guide->part ? number_in_sequence(guide, line, heading) : NULL;
    if (!number)
        return NULL;
    guide->number = number;
    *title = text_squeeze(arena, heading.title);
    return full_number(guide, guide->part, number);
}

/* A table's cells are set apart by runs of spaces. */
static const char *with_cells_marked(Arena *arena, const char *line)
{
    Text text = {0};
    for (const char *start = line; *line; line++) {
        size_t spaces = strspn(line, " \t");
        text_add(&text, spaces > 2 && line[-1] != '.' &&
                                !(starts_with(start, "•") && line == start + strlen("•"))
                            ? " | "
                            : "");
        text_add_char(&text, spaces > 0 ? ' ' : *line);
        line += spaces > 0 ? spaces - 1 : 0;
    }
    const char *marked = text_squeeze(arena, text_get(&text));
    text_free(&text);
    return marked;
}

static void add_text(Guide *guide, const Line *line)
{
    const char *text = with_cells_marked(&guide->compositor.reading->arena, line->text);
    size_t mark = isupper((unsigned char)*text) ? 1 : strspn(text, "0123456789");
    bool listed =
        starts_with(text, "•") || (mark > 0 && mark < 3 && starts_with(text + mark, ". "));
    bool row = strstr(text, " | ") != NULL;
    bool runs_on = islower((unsigned char)*text) && (guide->page_turned || !guide->parted);
    bool opens = guide->compositor.text.length == 0 || listed || row ||
                 (!runs_on && (guide->parted || guide->stands_alone));
    compositor_add(&guide->compositor, text, opens);
    guide->listing = listed;
    guide->stands_alone = row || (opens && !listed && strlen(text) < SHORT_LINE);
}

static bool ends_page(const Lines *lines, size_t place)
{
    while (++place < lines->count && !lines->items[place].opens_page)
        if (*lines->items[place].text)
            return false;
    return true;
}

static void list_entry(Guide *guide, const Line *line, const char *entry)
{
    Arena *arena = &guide->compositor.reading->arena;
    Heading heading = heading_of(arena, entry);
    Listed listed = {.number = "relaxed", .title = entry, .line = line->number};
    if (heading.title && text_equal(heading.number, "1") && part_named(heading.title))
        guide->listed_part = part_named(heading.title);
    if (heading.number) {
        listed.number = full_number(guide, guide->listed_part, heading.number);
        listed.title = heading.title;
    }
    if (heading.number || names_relaxed_guide(entry))
        contents_add(&guide->contents, arena, listed);
}

/* Whether the line is the rest of the heading above it, as the contents have that. */
static bool ends_heading(Guide *guide, const Line *line)
{
    Arena *arena = &guide->compositor.reading->arena;
    Edition *edition = guide->compositor.edition;
    if (guide->compositor.text.length > 0 || guide->next_listed == 0)
        return false;
    OfficialRule *rule = &edition->rules[edition->count - 1];
    const char *whole = text_squeeze(arena, arena_printf(arena, "%s %s", rule->title, line->text));
    const char *listed = guide->contents.items[guide->next_listed - 1].title;
    if (!*fold_key(arena, line->text) ||
        !starts_with(fold_key(arena, listed), fold_key(arena, whole)))
        return false;
    rule->title = whole;
    return true;
}

static bool read_line(Guide *guide, const Line *line)
{
    Arena *arena = &guide->compositor.reading->arena;
    const char *entry = guide->part ? NULL : contents_entry(arena, line->text);
    const char *title = NULL;
    const char *number = entry ? NULL : opened_by(guide, line, &title);
    if (entry) {
        list_entry(guide, line, entry);
    } else if (number) {
        mark_listed(guide, number);
        return compositor_open(&guide->compositor, unused_number(guide, line, number), title,
                               line->number);
    } else if (guide->part && !text_equal(line->text, "Appendices") && !ends_heading(guide, line)) {
        add_text(guide, line);
    }
    return true;
}

/* A heading's title may slip to the line below its number. */
static void mend_headings(Arena *arena, Lines *lines)
{
    for (Line *line = lines->items; line + 1 < lines->items + lines->count; line++) {
        size_t number = strspn(line->text, "0123456789.");
        if (number > 0 && text_equal(line->text + number, " -")) {
            line[1] = (Line){.text = arena_printf(arena, "%s %s", line->text, line[1].text),
                             .number = line->number};
            line->text = "";
        }
    }
}

bool event_guide_read(Reading *reading, const char *text, Edition *edition, Doubts *doubts)
{
    Lines lines;
    if (!(opening_mentions(text, "event guide") ||
          opening_mentions(text, "tournament regulations") ||
          opening_mentions(text, "policy guide")) ||
        !reading_lines(reading, text, &lines))
        return false;
    *edition = (Edition){.game = "swu", .source = "event-guide", .title = "Event Guide"};
    restore_page_breaks(&lines);
    mend_headings(&reading->arena, &lines);
    lines = mend_charts(&reading->arena, lines);
    Guide guide = {.compositor = {reading, edition}, .number = "0", .listed_part = "tournament"};
    bool read = true;
    bool in_notice = false;
    for (size_t i = 0; read && i < lines.count; i++) {
        const Line *line = &lines.items[i];
        long page = 0;
        in_notice = is_copyright(line->text) || (in_notice && *line->text && !line->opens_page);
        guide.page_turned |= line->opens_page;
        guide.parted |= line->opens_page || !*line->text;
        if (!*line->text || in_notice || (parse_long(line->text, &page) && ends_page(&lines, i)))
            continue;
        read = read_line(&guide, line);
        guide.page_turned = false;
        guide.parted = text_equal(line->text, "Appendices");
    }
    read = compositor_open(&guide.compositor, NULL, NULL, 0) && read;
    if (!read || (edition->count < FEWEST_HEADINGS && guide.contents.count < FEWEST_HEADINGS))
        return false;
    *doubts = (Doubts){.unlisted = guide.contents.count == 0};
    contents_find_titles(&guide.contents, edition);
    return contents_check(reading, &guide.contents);
}
