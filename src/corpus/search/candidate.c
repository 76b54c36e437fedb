#include "corpus/search/candidate.h"

int compare_candidates(const void *left, const void *right)
{
    const Candidate *a = left;
    const Candidate *b = right;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    return (a->row > b->row) - (a->row < b->row);
}

void shortlist_add(Candidates *list, size_t most, const Candidate *candidate)
{
    if (list->count == most && compare_candidates(candidate, &list->items[most - 1]) > 0)
        return;
    size_t at = list->count < most ? list->count++ : most - 1;
    for (; at > 0 && compare_candidates(candidate, &list->items[at - 1]) < 0; at--)
        list->items[at] = list->items[at - 1];
    list->items[at] = *candidate;
}
