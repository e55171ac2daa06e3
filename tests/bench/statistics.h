// The arithmetic and the clocks that benchmarks share.
#pragma once

#include "base/clock.h"

#include <stdlib.h>
#include <time.h>

// 0 of nothing.
static inline double share(int64_t part, int64_t whole)
{
    return whole ? (double)part / (double)whole : 0;
}

static inline double percent(int64_t part, int64_t whole)
{
    return 100 * share(part, whole);
}

static inline int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// These two sort the values, of which there must be at least one.
static inline double median(double *values, int32_t count)
{
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static inline double percentile(double *values, int32_t count, int32_t rank)
{
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    return values[(count - 1) * rank / 100];
}

// CPU time, so that other load on the machine does not count: of this process, and of this thread alone.
static inline double cpu_ms(void)
{
    return (double)clock_cpu_used() / MILLISECONDS(1);
}

static inline double thread_cpu_ms(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}
