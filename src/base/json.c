#include "base/json.h"

#include <stdlib.h>

json_t *json_text(const char *string)
{
    if (!string)
        return json_null();
    json_t *value = json_string(string);
    if (value)
        return value;
    Text mended = {0};
    while (*string) {
        size_t length = utf8_length(string);
        text_add_bytes(&mended, length ? string : "\xef\xbf\xbd", length ? length : 3);
        string += length ? length : 1;
    }
    value = json_string(text_get(&mended));
    text_free(&mended);
    return value;
}

json_t *json_strings(const Strings *strings)
{
    json_t *array = json_array();
    for (size_t i = 0; i < strings->count; i++)
        json_array_append_new(array, json_text(strings->items[i]));
    return array;
}

json_t *json_problems(const Problems *problems)
{
    json_t *array = json_array();
    for (size_t i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->items[i];
        json_array_append_new(array,
                              json_pack("{so si so}", "file", json_text(problem->file), "line",
                                        problem->line, "message", json_text(problem->message)));
    }
    return array;
}

void json_write(json_t *value, Text *out)
{
    char *line = json_dumps(value, JSON_COMPACT);
    text_add(out, line ? line : "null");
    free(line);
    json_decref(value);
}
