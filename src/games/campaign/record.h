/* A campaign's file. It holds one situation, and the campaign is whatever replaying that gives. */
#ifndef GAMES_CAMPAIGN_RECORD_H
#define GAMES_CAMPAIGN_RECORD_H

#include "sim/sandbox.h"

typedef struct RecordEntry {
    Step step;
    Trace trace;
    bool secret; /* it concerns orders that have not been revealed */
} RecordEntry;

/* It must not be moved once opened. */
typedef struct CampaignRecord {
    Arena arena;
    Shelf shelf;
    Core core;
    Sandbox *sandbox;
    Situation heading; /* the file's id, title and seed */
    RecordEntry *entries;
    size_t count;
    const char *path;
    int lock;
} CampaignRecord;

typedef enum RecordUse { RECORD_READ, RECORD_CHANGE } RecordUse;

/* Call record_close after either, even if it fails. A record that is new or open for change keeps
 * other writers waiting until it is saved or closed. */
bool record_open(CampaignRecord *record, const char *path, RecordUse use, Error *error);
/* Refuses a path that exists. Nothing is written until record_save. */
bool record_create(CampaignRecord *record, const char *path, uint64_t seed, Error *error);
void record_close(CampaignRecord *record);

/* Adds an entry if the step runs. Otherwise nothing changes, and the refusal says why. */
Verdict record_apply(CampaignRecord *record, const Step *step, Refusal *refusal);
/* Takes back the last entry and returns it. NULL if only the set-up is left. */
const RecordEntry *record_undo(CampaignRecord *record);
/* Replaces the file in one step, so that a crash or a full disk leaves it as it was. */
bool record_save(CampaignRecord *record, Error *error);

#endif
