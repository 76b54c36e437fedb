/* Profiles: separate progress for each person who studies on this machine. */
#ifndef STUDY_PROFILE_H
#define STUDY_PROFILE_H

#include "base/error.h"

#define DEFAULT_PROFILE "default"

typedef struct ProfileFiles {
    const char *folder;
    const char *progress;
    const char *backup;
} ProfileFiles;

/* A typed name as it is stored: "José M" is "jose-m". NULL if it is empty or too long. */
const char *profile_name(Arena *arena, const char *typed, Error *error);
ProfileFiles profile_files(Arena *arena, const char *data_dir, const char *name);

/* The profile in use. `data_dir` may be NULL here and in profile_list. */
const char *profile_current(Arena *arena, const char *data_dir);
/* Those with progress, and the one in use, sorted. */
Strings profile_list(Arena *arena, const char *data_dir);
bool profile_use(const char *data_dir, const char *name, Error *error);
/* Takes a profile out of use. Its file is renamed, not deleted; returns the new path. */
const char *profile_remove(Arena *arena, const char *data_dir, const char *name, Error *error);

#endif
