#include "study/fsrs.h"

#include <math.h>

static const double W[] = {0.212,  1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194,
                           0.001,  1.8722, 0.1666, 0.796,  1.4835, 0.0614, 0.2629,
                           1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542};

static const double LEAST_STABILITY = 0.001;
static const double MOST_STABILITY = 36500;

static Memory within_bounds(double stability, double difficulty)
{
    return (Memory){fmin(fmax(stability, LEAST_STABILITY), MOST_STABILITY),
                    fmin(fmax(difficulty, 1), 10)};
}

static double first_difficulty(Rating rating)
{
    return W[4] - exp(W[5] * ((double)rating - 1)) + 1;
}

static double next_difficulty(double difficulty, Rating rating)
{
    double moved = difficulty - W[6] * ((double)rating - 3) * (10 - difficulty) / 9;
    return W[7] * first_difficulty(RATING_EASY) + (1 - W[7]) * moved;
}

static double stability_same_day(double stability, Rating rating)
{
    double growth = exp(W[17] * ((double)rating - 3 + W[18])) * pow(stability, -W[19]);
    return stability * (rating == RATING_AGAIN ? growth : fmax(growth, 1));
}

static double stability_recalled(Memory before, double recall, Rating rating)
{
    double growth = exp(W[8]) * (11 - before.difficulty) * pow(before.stability, -W[9]) *
                    (exp(W[10] * (1 - recall)) - 1);
    if (rating == RATING_HARD)
        growth *= W[15];
    if (rating == RATING_EASY)
        growth *= W[16];
    return before.stability * (1 + growth);
}

static double stability_forgotten(Memory before, double recall)
{
    double relearned = W[11] * pow(before.difficulty, -W[12]) *
                       (pow(before.stability + 1, W[13]) - 1) * exp(W[14] * (1 - recall));
    return fmin(relearned, before.stability / exp(W[17] * W[18]));
}

Memory fsrs_first(Rating rating)
{
    return within_bounds(W[rating - 1], first_difficulty(rating));
}

Memory fsrs_review(Memory before, int elapsed, Rating rating)
{
    double stability;
    if (elapsed <= 0)
        stability = stability_same_day(before.stability, rating);
    else if (rating == RATING_AGAIN)
        stability = stability_forgotten(before, fsrs_recall(before, elapsed));
    else
        stability = stability_recalled(before, fsrs_recall(before, elapsed), rating);
    return within_bounds(stability, next_difficulty(before.difficulty, rating));
}

double fsrs_recall(Memory memory, int elapsed)
{
    double factor = pow(0.9, -1 / W[20]) - 1;
    return pow(1 + factor * fmax(elapsed, 0) / memory.stability, -W[20]);
}

int fsrs_interval(Memory memory)
{
    /* Stability is defined as the time to 90%, so at that target the two are the same. */
    return (int)fmax(round(memory.stability), 1);
}
