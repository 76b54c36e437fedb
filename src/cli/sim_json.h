/* What `sim --json` prints; docs/situations.md lists the members. */
#ifndef CLI_SIM_JSON_H
#define CLI_SIM_JSON_H

#include "cli/output.h"
#include "sim/playback.h"

json_t *playback_json(const Situation *situation, const Playback *playback);
void print_outcomes_json(Output *out, const Situation *situation, const Outcomes *outcomes);

#endif
