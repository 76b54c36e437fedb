#include "base/schema.h"

#include "base/file.h"

#include <libxml/parser.h>
#include <libxml/relaxng.h>
#include <libxml/xmlreader.h>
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

/* libxml2 stops at a file's first fault, and often blames what comes after it. So each of the
 * root's children is validated alone, and a faulty one again without each of its parts in turn. */
typedef struct Trial {
    Schema *schema;
    xmlDocPtr document;
    const char *path;
    long budget; /* how many more elements may be validated in the search for a culprit */
    long size;   /* the elements in the child that is on trial */
} Trial;

enum { BLAME_BUDGET = 100000, LARGEST_TREE_BYTES = 1024 * 1024, MOST_PROBLEMS = 100 };

static bool may_try(Trial *trial)
{
    trial->budget -= trial->size;
    return trial->budget > 0;
}

static long count_elements(xmlNodePtr node)
{
    long count = 1;
    for (xmlNodePtr child = xmlFirstElementChild(node); child; child = xmlNextElementSibling(child))
        count += count_elements(child);
    return count;
}

/* Reports to `problems` unless that is NULL. */
static bool is_valid(Trial *trial, Problems *problems)
{
    Problems unwanted = {0};
    Listener listener = {problems ? problems : &unwanted, trial->path, -1};
    xmlRelaxNGValidCtxtPtr validator = xmlRelaxNGNewValidCtxt(trial->schema->grammar);
    xmlRelaxNGSetValidStructuredErrors(validator, (xmlStructuredErrorFunc)on_error, &listener);
    bool valid = xmlRelaxNGValidateDoc(validator, trial->document) == 0;
    xmlRelaxNGFreeValidCtxt(validator);
    problems_free(&unwanted);
    return valid;
}

static bool blame_attribute(Trial *trial, xmlNodePtr node, Problems *problems)
{
    for (xmlAttrPtr *link = &node->properties; *link && may_try(trial); link = &(*link)->next) {
        xmlAttrPtr attribute = *link;
        *link = attribute->next;
        bool cured = is_valid(trial, NULL);
        *link = attribute;
        if (cured) {
            problem_add(problems, trial->path, (int)xmlGetLineNo(node),
                        "schema: <%s> does not take %s=\"%.60s\"", node->name, attribute->name,
                        attribute->children ? (const char *)attribute->children->content : "");
            return true;
        }
    }
    for (xmlNodePtr child = xmlFirstElementChild(node); child;
         child = xmlNextElementSibling(child)) {
        if (blame_attribute(trial, child, problems))
            return true;
    }
    return false;
}

/* Finds the innermost element without which the rest is valid. */
static bool blame_element(Trial *trial, xmlNodePtr node, Problems *problems)
{
    for (xmlNodePtr *link = &node->children; *link; link = &(*link)->next) {
        xmlNodePtr child = *link;
        if (child->type != XML_ELEMENT_NODE || !may_try(trial))
            continue;
        *link = child->next;
        bool cured = is_valid(trial, NULL);
        *link = child;
        if (cured && !blame_element(trial, child, problems))
            problem_add(
                problems, trial->path, (int)xmlGetLineNo(child),
                "schema: this <%s> is misspelt, lacks something, or does not belong in <%s>",
                child->name, node->name);
        if (cured)
            return true;
    }
    return false;
}

/* False if no child is valid alone or can be cured, in which case the root itself may be at fault.
 */
static bool blame_children(Trial *trial, Problems *problems)
{
    xmlNodePtr root = xmlDocGetRootElement(trial->document);
    xmlNodePtr first = root->children;
    bool any_valid = false;
    Problems found = {0};
    for (xmlNodePtr child = xmlFirstElementChild(root); child && found.count < MOST_PROBLEMS;
         child = xmlNextElementSibling(child)) {
        xmlNodePtr next = child->next;
        child->next = NULL;
        root->children = child;
        trial->size = count_elements(child);
        size_t before = found.count;
        bool valid = is_valid(trial, NULL);
        bool cured = !valid &&
                     (blame_attribute(trial, child, &found) || blame_element(trial, child, &found));
        if (!valid && !cured)
            is_valid(trial, &found);
        if (found.count > before && found.items[before].line < xmlGetLineNo(child))
            found.items[before].line = (int)xmlGetLineNo(child);
        any_valid |= valid || cured;
        root->children = first;
        child->next = next;
    }
    bool telling = found.count && any_valid;
    for (size_t i = 0; telling && i < found.count; i++)
        problem_add(problems, trial->path, found.items[i].line, "%s", found.items[i].message);
    problems_free(&found);
    return telling;
}

enum { PARSE_OPTIONS = XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_COMPACT };

/* The tree of a large file would take many times its size. A stream's reports are vaguer, but
 * have the right line. */
static bool stream_is_valid(const Schema *schema, const Text *contents, Listener *listener)
{
    xmlTextReaderPtr reader =
        xmlReaderForMemory(text_get(contents), (int)contents->length, NULL, NULL, PARSE_OPTIONS);
    if (!reader)
        return false;
    xmlTextReaderSetStructuredErrorHandler(reader, (xmlStructuredErrorFunc)on_error, listener);
    size_t enough = listener->problems->count + MOST_PROBLEMS;
    int more = xmlTextReaderRelaxNGSetSchema(reader, schema->grammar) == 0 ? 1 : -1;
    while (more == 1 && listener->problems->count < enough)
        more = xmlTextReaderRead(reader);
    bool valid = more == 0 && xmlTextReaderIsValid(reader) == 1;
    xmlFreeTextReader(reader);
    return valid;
}

static bool tree_is_valid(Schema *schema, const Text *contents, Listener *listener)
{
    xmlDocPtr document =
        xmlReadMemory(text_get(contents), (int)contents->length, NULL, NULL, PARSE_OPTIONS);
    Trial trial = {schema, document, listener->path, BLAME_BUDGET};
    bool valid = document && is_valid(&trial, NULL);
    if (document && !valid && !blame_children(&trial, listener->problems))
        stream_is_valid(schema, contents, listener);
    xmlFreeDoc(document);
    return valid;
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
    bool valid = contents.length > LARGEST_TREE_BYTES
                     ? stream_is_valid(schema, &contents, &listener)
                     : tree_is_valid(schema, &contents, &listener);
    xmlSetStructuredErrorFunc(NULL, NULL);
    text_free(&contents);
    if (!valid && problems->count == before)
        problem_add(problems, path, 1, "schema: the file does not follow it");
    return valid;
}
