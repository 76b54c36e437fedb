#include "fuzz/fuzz.h"

#include "sim/claim.h"
#include "sim/sandbox.h"
#include "support/support.h"

#include <stdlib.h>

enum { LONG_TRACE = 40 };

Corpus *fuzz_corpus(void)
{
    static Corpus *corpus;
    if (!corpus)
        corpus = corpus_open(&(CorpusOptions){.root = source_directory()}, NULL);
    if (!corpus)
        abort();
    return corpus;
}

void fuzz_play(const Situation *situation)
{
    const Core *core = corpus_core(fuzz_corpus(), situation->game, NULL);
    Sandbox *sandbox = sandbox_open(core, &(Ruleset){.era = situation->era}, situation->seed, NULL);
    if (!sandbox)
        abort();
    Arena arena = {0};
    StepReport report;
    size_t lines = 0;
    for (size_t next = 0; sandbox_advance(sandbox, situation, &next, NULL, &arena, &report);)
        lines += report.trace.count;
    sandbox_board(sandbox, NULL, &arena);
    Facts facts = sandbox_facts(sandbox, &arena);
    if (facts.count) {
        const char *subject = fact_subject(facts.items[facts.count - 1].name, &arena);
        sandbox_name_of(sandbox, subject, &arena);
        sandbox_why(sandbox, subject, NULL, &arena, &report);
        sandbox_secrecy(sandbox, subject, NULL, &arena, &report);
    }
    sandbox_undo(sandbox);
    sandbox_close(sandbox);
    arena_free(&arena);
    /* Searching a long situation to the limit of branches would leave the fuzzer few tries. */
    Problems problems = {0};
    if (lines <= LONG_TRACE)
        expectations_check(core, situation, NULL, &problems);
    problems_free(&problems);
}
