#include "cli/picklist.h"

#include "cli/command.h"

bool picklist_is_usable(const App *app)
{
    return app->interactive && app->at_prompt;
}

void picklist_add(App *app, const char *id)
{
    if (!picklist_is_usable(app))
        return;
    strings_addf(&app->picklist, &app->picklist_arena, "%s", id);
    out_span(app->out, STYLE_HEADING, "%zu) ", app->picklist.count);
}

bool picklist_take(App *app, const char *line)
{
    long number;
    if (parse_long(line, &number) && number >= 1 && (size_t)number <= app->picklist.count) {
        command_run(app, command_find("show"), &(Strings){&app->picklist.items[number - 1], 1});
        return true;
    }
    app->picklist = (Strings){0};
    arena_free(&app->picklist_arena);
    return false;
}
