// cmocka, with the headers that it needs before it.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

// cmocka's own assert_in_range is unsigned.
#define assert_between(value, low, high)                                                                     \
    do {                                                                                                     \
        long long found = (value);                                                                           \
        if (found < (low) || found > (high))                                                                 \
            fail_msg("%s is %lld, not from %lld to %lld", #value, found, (long long)(low),                   \
                     (long long)(high));                                                                     \
    } while (0)

#define assert_says(text, words)                                                                             \
    do {                                                                                                     \
        if (!strstr((text), (words)))                                                                        \
            fail_msg("\"%s\" does not say \"%s\"", (text), (words));                                         \
    } while (0)
