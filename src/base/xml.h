/* XML as a small read-only tree in an arena. Nothing external is ever loaded, entity declarations
 * are refused, and the limits in limits.h apply. */
#ifndef BASE_XML_H
#define BASE_XML_H

#include "base/error.h"
#include "base/text.h"

typedef struct XmlAttribute {
    const char *name;
    const char *value;
} XmlAttribute;

typedef struct XmlNode {
    const char *name;
    const char *text; /* its own character data with white space squeezed; never NULL */
    const char *raw;  /* the same as written, or "" if it only indents child elements */
    const XmlAttribute *attributes;
    size_t attribute_count;
    const struct XmlNode *parent;
    const struct XmlNode *children; /* the first child element */
    const struct XmlNode *next;     /* the next sibling element */
    const char *file;
    int line;
} XmlNode;

/* The root element, or NULL with the error. */
const XmlNode *xml_read_file(Arena *arena, const char *path, Error *error);
/* The same from memory. `file` and `first_line` (normally 1) say where the bytes came from. */
const XmlNode *xml_parse(Arena *arena, const char *bytes, size_t length, const char *file,
                         int first_line, Error *error);

/* An attribute's value, or NULL. */
const char *xml_get(const XmlNode *node, const char *name);
const char *xml_get_or(const XmlNode *node, const char *name, const char *otherwise);
/* A number attribute, or `otherwise` if it is missing or no number. */
long xml_number(const XmlNode *node, const char *name, long otherwise);
/* Whether the attribute is "yes". */
bool xml_flag(const XmlNode *node, const char *name);
/* The first child of that name, or NULL. `node` may be NULL. */
const XmlNode *xml_child(const XmlNode *node, const char *name);
/* The next sibling with the same name, or NULL. */
const XmlNode *xml_next_alike(const XmlNode *node);
/* FAIL at a node's file and line. */
#define XML_FAIL(error, node, ...) FAIL((error), (node)->file, (node)->line, __VA_ARGS__)

/* Adds the string escaped for text or an attribute, in XML or HTML. What XML cannot hold (control
 * characters, invalid UTF-8) becomes U+FFFD. */
void xml_escape(Text *out, const char *string);
/* Adds ` name="value"`, or nothing if the value is NULL. */
void xml_write_attribute(Text *out, const char *name, const char *value);
/* Adds the element and all below it. Parsed again with first_line = node->line, every element
 * gives the same `text` and keeps its line. */
void xml_write(Text *out, const XmlNode *node);

#endif
