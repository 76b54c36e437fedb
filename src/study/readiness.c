/* Each part's rate of right answers has a beta distribution: the user's record there, plus two
 * imagined answers at their overall rate, so that a part with one answer is not taken as 0% or
 * 100%. The exam's score is the parts' weighted sum, treated as normal. */
#include "study/readiness.h"

#include <math.h>

static const double PRIOR_ANSWERS = 2;
static const double Z_90 = 1.645;

Readiness readiness_estimate(const PartRecord *parts, size_t count, int pass_count)
{
    Readiness readiness = {0};
    int length = 0;
    int untried = 0;
    int known = 0;
    for (size_t i = 0; i < count; i++) {
        length += parts[i].asked;
        untried += parts[i].tried ? 0 : parts[i].asked;
        known += parts[i].known;
        readiness.tried += parts[i].tried;
    }
    if (readiness.tried < READINESS_LEAST_TRIED || !length || untried * 4 > length)
        return readiness;

    double overall = (known + 1.0) / (readiness.tried + 2.0);
    double mean = 0;
    double doubt = 0; /* variance of the expected number right */
    double luck = 0;  /* variance of one exam about that number */
    for (size_t i = 0; i < count; i++) {
        double weight = parts[i].tried + PRIOR_ANSWERS;
        double rate = (parts[i].known + PRIOR_ANSWERS * overall) / weight;
        double asked = parts[i].asked;
        mean += asked * rate;
        doubt += asked * asked * rate * (1 - rate) / (weight + 1);
        luck += asked * rate * (1 - rate);
    }
    /* The parts share their prior, so they err together: never claim more than one pooled
     * sample of this size could show. */
    doubt = fmax(doubt, (double)length * length * overall * (1 - overall) / readiness.tried);

    readiness.estimated = true;
    readiness.score = mean / length;
    readiness.low = fmax((mean - Z_90 * sqrt(doubt)) / length, 0);
    readiness.high = fmin((mean + Z_90 * sqrt(doubt)) / length, 1);
    readiness.pass_chance = erfc((pass_count - 0.5 - mean) / sqrt(2 * (doubt + luck))) / 2;
    return readiness;
}
