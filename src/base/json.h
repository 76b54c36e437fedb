/* Our strings as JSON. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/error.h"
#include "base/text.h"

#include <jansson.h>

/* A JSON string from any bytes, invalid UTF-8 mended; JSON null for NULL. */
json_t *json_text(const char *string);
json_t *json_strings(const Strings *strings);
/* An array of {file, line, message}. */
json_t *json_problems(const Problems *problems);
/* Adds the value on one line. Takes over the reference. */
void json_write(json_t *value, Text *out);

#endif
