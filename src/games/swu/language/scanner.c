#include "games/swu/language/scanner.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_NUMBER = 999 };

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

static size_t token_length(const char *at)
{
    size_t length = 1;
    if (*at == '"') {
        const char *close = strchr(at + 1, '"');
        return close ? (size_t)(close - at) + 1 : 1;
    }
    if (is_letter(*at) || *at == '@') {
        while (is_letter(at[length]) || at[length] == '-' || at[length] == '\'')
            length++;
    } else if (is_digit(*at) || *at == '+' || *at == '-') {
        while (is_digit(at[length]))
            length++;
    } else if (starts_with(at, "=>")) {
        length = 2;
    }
    return *at ? length : 0;
}

Scanner swu_scan(const XmlNode *node, Error *error)
{
    Scanner in = {.token = node->text, .node = node, .error = error};
    swu_scan_next(&in);
    return in;
}

void swu_scan_next(Scanner *in)
{
    in->token += in->length;
    while (*in->token == ' ')
        in->token++;
    in->length = token_length(in->token);
}

bool swu_scan_sees(const Scanner *in, const char *token)
{
    return *in->token == *token && strlen(token) == in->length &&
           memcmp(in->token, token, in->length) == 0;
}

bool swu_scan_takes(Scanner *in, const char *token)
{
    bool seen = swu_scan_sees(in, token);
    if (seen)
        swu_scan_next(in);
    return seen;
}

void swu_scan_expect(Scanner *in, const char *token)
{
    if (!swu_scan_takes(in, token))
        swu_scan_complain(in, token);
}

void swu_scan_complain(Scanner *in, const char *wanted)
{
    if (!in->failed)
        error_set(in->error, in->node->file, in->node->line, "%s: expected %s at %s%.40s%s",
                  xml_get(in->node->parent, "name"), wanted, in->length ? "\"" : "the end",
                  in->token, in->length ? "\"" : "");
    in->failed = true;
    in->token = "";
    in->length = 0;
}

Word swu_scan_word(const Scanner *in, WordClass first, WordClass last)
{
    for (Word word = 0; word < WORD_COUNT; word++) {
        const WordSpec *spec = &swu_words[word];
        if (spec->class >= first && spec->class <= last && spec->spelling &&
            swu_scan_sees(in, spec->spelling))
            return word;
    }
    return WORD_COUNT;
}

int swu_scan_name(const Scanner *in, const char *const *names, int count)
{
    bool capital = *in->token >= 'A' && *in->token <= 'Z';
    return capital ? swu_name_index(names, count, in->token, in->length) : -1;
}

bool swu_scan_sees_number(const Scanner *in)
{
    return in->length > 0 && is_digit(in->token[in->length - 1]);
}

int swu_scan_number(Scanner *in)
{
    long number = strtol(in->token, NULL, 10);
    if (!swu_scan_sees_number(in) || number > LARGEST_NUMBER || number < -LARGEST_NUMBER) {
        swu_scan_complain(in, "a number of at most three digits");
        return 0;
    }
    swu_scan_next(in);
    return (int)number;
}

bool swu_scan_has_colon(Scanner in)
{
    while (in.length && *in.token != ':' && *in.token != '{' && *in.token != '}')
        swu_scan_next(&in);
    return *in.token == ':';
}

Scanner swu_scan_past_group(Scanner in)
{
    int depth = 0;
    do {
        depth += (*in.token == '(') - (*in.token == ')');
        swu_scan_next(&in);
    } while (depth > 0 && in.length);
    return in;
}
