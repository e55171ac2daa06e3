// A rate limit with a burst (a leaky bucket). Costs are in time: at 5 a second, each costs a fifth of one.
#pragma once

#include "base/clock.h"

#include <stdbool.h>

// All zeros is unspent.
typedef struct {
    Micros spent_until;
} Budget;

// Whether spending `cost` would leave it no more than `burst` ahead of the time.
bool budget_allows(const Budget *budget, Micros now, Micros cost, Micros burst);
void budget_spend(Budget *budget, Micros now, Micros cost);
// Both of those. A refusal spends nothing, so whoever waits is allowed again.
bool budget_try_spend(Budget *budget, Micros now, Micros cost, Micros burst);
