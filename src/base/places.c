#include "base/places.h"

#include "base/file.h"

#include <libgen.h>
#include <stdlib.h>

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static const char *find_content(Arena *arena)
{
    if (setting("SWJUDGE_CONTENT"))
        return arena_strdup(arena, setting("SWJUDGE_CONTENT"));
    char *program = realpath("/proc/self/exe", NULL);
    if (!program)
        return NULL;
    char *directory = arena_strdup(arena, dirname(program));
    free(program);

    /* In a build tree, a file beside the program names the source tree. */
    Text pointer = {0};
    if (file_read(arena_printf(arena, "%s/swjudge.content", directory), &pointer, NULL))
        return text_finish(&pointer, arena);
    text_free(&pointer);
    const char *installed = arena_printf(arena, "%s/share/swjudge", dirname(directory));
    return is_directory(installed) ? installed : NULL;
}

static const char *user_directory(Arena *arena, const char *own, const char *xdg, const char *usual)
{
    if (setting("SWJUDGE_HOME"))
        return arena_printf(arena, "%s%s", setting("SWJUDGE_HOME"), own);
    /* The XDG specification says to ignore a relative path. */
    const char *base = setting(xdg);
    if (base && base[0] == '/')
        return arena_printf(arena, "%s/swjudge", base);
    return setting("HOME") ? arena_printf(arena, "%s/%s/swjudge", setting("HOME"), usual) : NULL;
}

Places places_find(Arena *arena)
{
    return (Places){
        .content = find_content(arena),
        .data = user_directory(arena, "", "XDG_DATA_HOME", ".local/share"),
        .cache = user_directory(arena, "/cache", "XDG_CACHE_HOME", ".cache"),
    };
}
