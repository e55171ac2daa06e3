#include "base/budget.h"

static Micros owed(const Budget *budget, Micros now)
{
    return budget->spent_until > now ? budget->spent_until - now : 0;
}

bool budget_allows(const Budget *budget, Micros now, Micros cost, Micros burst)
{
    return owed(budget, now) + cost <= burst;
}

void budget_spend(Budget *budget, Micros now, Micros cost)
{
    budget->spent_until = now + owed(budget, now) + cost;
}

bool budget_try_spend(Budget *budget, Micros now, Micros cost, Micros burst)
{
    bool allowed = budget_allows(budget, now, cost, burst);
    if (allowed)
        budget_spend(budget, now, cost);
    return allowed;
}
