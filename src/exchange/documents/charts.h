/* Charts in a PDF's laid-out text whose caption stands beside them. */
#ifndef EXCHANGE_CHARTS_H
#define EXCHANGE_CHARTS_H

#include "exchange/reading.h"

/* The lines, with each such caption above its chart, and the chart's rows whole. */
Lines mend_charts(Arena *arena, Lines lines);

#endif
