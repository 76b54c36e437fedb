#include "sim/draft.h"

void draft_step(Draft *draft, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *lines = arena_vprintf(draft->arena, format, arguments);
    va_end(arguments);
    if (!situation_add_lines(&draft->situation, draft->arena, lines, NULL))
        draft->broken = true;
}
