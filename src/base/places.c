#include "base/places.h"

#include "base/file.h"

#include <libgen.h>
#include <stdlib.h>

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static Places content_at(Arena *arena, const char *content, const char *index_directory)
{
    return (Places){.content = content,
                    .index = arena_printf(arena, "%s/index.db", index_directory)};
}

static Places find_content(Arena *arena)
{
    const char *given = arena_strdup(arena, setting("SWJUDGE_CONTENT"));
    if (given)
        return content_at(arena, given, given);
    char *program = realpath("/proc/self/exe", NULL);
    if (!program)
        return (Places){0};
    char *directory = arena_strdup(arena, dirname(program));
    free(program);

    /* In a build tree, a file beside the program names the source tree. */
    Text pointer = {0};
    if (file_read(arena_printf(arena, "%s/swjudge.content", directory), &pointer, NULL))
        return content_at(arena, text_finish(&pointer, arena), directory);
    text_free(&pointer);
    const char *installed = arena_printf(arena, "%s/share/swjudge", dirname(directory));
    return is_directory(installed) ? content_at(arena, installed, installed) : (Places){0};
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
    Places places = find_content(arena);
    places.data = user_directory(arena, "", "XDG_DATA_HOME", ".local/share");
    places.cache = user_directory(arena, "/cache", "XDG_CACHE_HOME", ".cache");
    return places;
}
