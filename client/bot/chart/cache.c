#include "bot/chart/cache.h"

#include "bot/chart/survey.h"

#include <stdlib.h>

typedef struct Entry {
    uint64_t stage_hash;
    int32_t second_house;
    Chart *chart;
    struct Entry *next;
} Entry;

struct ChartCache {
    Entry *entries;
};

ChartCache *chart_cache_create(void)
{
    return calloc(1, sizeof(ChartCache));
}

void chart_cache_destroy(ChartCache *cache)
{
    while (cache && cache->entries) {
        Entry *entry = cache->entries;
        cache->entries = entry->next;
        chart_destroy(entry->chart);
        free(entry);
    }
    free(cache);
}

const Chart *chart_cache_get(ChartCache *cache, const Rules *rules, const Tableau *tableau)
{
    for (const Entry *entry = cache->entries; entry; entry = entry->next)
        if (entry->stage_hash == rules->level->hash && entry->second_house == tableau->run.second_house)
            return entry->chart;
    Entry *entry = malloc(sizeof *entry);
    if (!entry)
        return NULL;
    *entry =
        (Entry){rules->level->hash, tableau->run.second_house, survey_stage(rules, tableau), cache->entries};
    cache->entries = entry;
    return entry->chart;
}
