#include "base/schema.h"

#include "base/file.h"

#include <libxml/parser.h>
#include <libxml/relaxng.h>
#include <stdlib.h>
#include <string.h>

struct Schema {
    xmlRelaxNGPtr grammar;
};

typedef struct Listener {
    Problems *problems;
    const char *path;
    int last_line;
} Listener;

static void on_error(void *context, xmlErrorPtr fault)
{
    Listener *listener = context;
    int line = fault->node ? (int)xmlGetLineNo(fault->node) : fault->line;
    /* One fault sets off a string of reports; the first on a line says the most. */
    if (fault->level < XML_ERR_ERROR || !fault->message || line == listener->last_line)
        return;
    listener->last_line = line;
    problem_add(listener->problems, listener->path, line, "schema: %.*s",
                (int)strcspn(fault->message, "\n"), fault->message);
}

Schema *schema_open(const char *path, Error *error)
{
    if (!file_exists(path)) {
        error_set(error, path, 0, "there is no such schema");
        return NULL;
    }
    Problems problems = {0};
    Listener listener = {&problems, path, -1};
    xmlSetStructuredErrorFunc(&listener, (xmlStructuredErrorFunc)on_error);
    xmlRelaxNGParserCtxtPtr parser = xmlRelaxNGNewParserCtxt(path);
    xmlRelaxNGPtr grammar = parser ? xmlRelaxNGParse(parser) : NULL;
    xmlRelaxNGFreeParserCtxt(parser);
    xmlSetStructuredErrorFunc(NULL, NULL);

    Schema *schema = NULL;
    if (grammar) {
        schema = xmalloc(sizeof *schema);
        schema->grammar = grammar;
    } else if (problems.count) {
        error_set(error, path, problems.items[0].line, "%s", problems.items[0].message);
    } else {
        error_set(error, path, 0, "this is not a RELAX NG schema");
    }
    problems_free(&problems);
    return schema;
}

void schema_close(Schema *schema)
{
    if (schema)
        xmlRelaxNGFree(schema->grammar);
    free(schema);
}

bool schema_validate(Schema *schema, const char *path, Problems *problems)
{
    Text contents = {0};
    Error error;
    if (!file_read(path, &contents, &error)) {
        text_free(&contents);
        problem_add_error(problems, &error);
        return false;
    }
    size_t before = problems->count;
    Listener listener = {problems, path, -1};
    xmlSetStructuredErrorFunc(&listener, (xmlStructuredErrorFunc)on_error);
    xmlDocPtr document = xmlReadMemory(text_get(&contents), (int)contents.length, NULL, NULL,
                                       XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_COMPACT);
    xmlRelaxNGValidCtxtPtr validator = xmlRelaxNGNewValidCtxt(schema->grammar);
    xmlRelaxNGSetValidStructuredErrors(validator, (xmlStructuredErrorFunc)on_error, &listener);
    bool valid = document && xmlRelaxNGValidateDoc(validator, document) == 0;
    xmlRelaxNGFreeValidCtxt(validator);
    xmlFreeDoc(document);
    xmlSetStructuredErrorFunc(NULL, NULL);
    text_free(&contents);
    if (!valid && problems->count == before)
        problem_add(problems, path, 1, "schema: the file does not follow it");
    return valid;
}
