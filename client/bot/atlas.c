#include "bot/atlas.h"

#include "bot/survey.h"

#include <stdlib.h>

typedef struct Page {
    uint64_t stage_hash;
    int32_t second_house;
    Chart *chart;
    struct Page *next;
} Page;

struct Atlas {
    Page *pages;
};

Atlas *atlas_create(void)
{
    return calloc(1, sizeof(Atlas));
}

void atlas_destroy(Atlas *atlas)
{
    while (atlas && atlas->pages) {
        Page *page = atlas->pages;
        atlas->pages = page->next;
        chart_destroy(page->chart);
        free(page);
    }
    free(atlas);
}

const Chart *atlas_chart(Atlas *atlas, const Rules *rules, const Tableau *tableau)
{
    for (const Page *page = atlas->pages; page; page = page->next)
        if (page->stage_hash == rules->level->hash && page->second_house == tableau->run.second_house)
            return page->chart;
    Page *page = malloc(sizeof *page);
    if (!page)
        return NULL;
    *page = (Page){rules->level->hash, tableau->run.second_house, survey_stage(rules, tableau), atlas->pages};
    atlas->pages = page;
    return page->chart;
}
