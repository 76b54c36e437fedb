/* A profile's whole progress, with the user's own questions, as lines of JSON. */
#ifndef EXCHANGE_BACKUP_H
#define EXCHANGE_BACKUP_H

#include "exchange/reading.h"
#include "study/progress.h"

#include <stdio.h>

typedef struct {
    Attempts attempts;
    Records records;
    Strings bank_names, bank_files; /* each file is XML, as bank.h makes it */
} Backup;

/* `answers` is how many it holds. */
bool backup_write(Progress *progress, const char *data_dir, Text *out, size_t *answers,
                  Error *error);

/* Whether a regular file opens as a backup does. */
bool is_backup(const char *path);
/* Adds to `backup`, a line at a time, since a backup may be far larger than other files. */
bool backup_read(Reading *reading, FILE *file, Backup *backup);
/* The same for the reading's file. */
bool backup_read_file(Reading *reading, Backup *backup);

#endif
