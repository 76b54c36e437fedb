/* The small files in data/, and a corpus whose entries follow the made-up rules 1.0. */
#ifndef TESTS_SAMPLES_H
#define TESTS_SAMPLES_H

#include "exchange/recognise.h"
#include "support/program.h"

const char *sample_path(Scratch *scratch, const char *name);
const char *sample_text(Scratch *scratch, const char *name);
/* A copy with every `old` replaced. Fails the test if there is none. */
const char *replaced(Scratch *scratch, const char *text, const char *old, const char *new);

/* What a text is recognised as. Its faults, skips and notes are in `said`, as "LINE: message". */
typedef struct {
    bool read;
    Found found;
    const char *said;
} Recognised;

Recognised recognised_bytes(Scratch *scratch, const char *bytes, size_t length);
Recognised recognised(Scratch *scratch, const char *text);

/* Writes that corpus, for the program to run on with PICNIC or picnic_launch. */
int picnic_setup(void **state);
#define picnic_test(test) cmocka_unit_test_setup_teardown(test, picnic_setup, scratch_teardown)
Launch picnic_launch(Scratch *scratch, Launch launch);
#define PICNIC(scratch, ...) \
    program_run((scratch), picnic_launch((scratch), (Launch){.args = WORDS(__VA_ARGS__)}))

#endif
