/* Questions in Moodle's XML or our own. */
#include "fuzz/importer.h"

#include <string.h>

static bool read_question_xml(Reading *reading, const char *text, Found *found)
{
    const XmlNode *root = xml_parse(&reading->arena, text, strlen(text), reading->file, 1, NULL);
    return root && (moodle_read(reading, root, &found->questions) ||
                    own_xml_read(reading, root, &found->questions));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_importer(data, size, read_question_xml);
}
