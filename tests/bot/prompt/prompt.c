#include "prompt/prompt.h"

#include <stdlib.h>

void prompt_step(Scene *scene, Bot *hero, Bot *understudy)
{
    const Tableau *tableau = scene_tableau(scene);
    scene->input.intents[0] = bot_play(hero, &scene->rules, tableau, ROLE_HERO);
    scene->input.present[1] = understudy != NULL;
    if (understudy)
        scene->input.intents[1] = bot_play(understudy, &scene->rules, tableau, ROLE_UNDERSTUDY);
    scene_order(scene, 0, (Order)scene->input.intents[0].order);
}

bool prompt_expert(Scene *scene)
{
    Bot *hero = bot_create(SKILL_EXPERT, 1);
    for (int32_t tick = 0; tick < seconds(60) && scene_tableau(scene)->bill.phase != PHASE_ENDING; tick++)
        prompt_step(scene, hero, NULL);
    bot_destroy(hero);
    return scene_tableau(scene)->bill.outcome == OUTCOME_WON;
}

int playhouse_open(void **state)
{
    Playhouse *house = *state = calloc(1, sizeof *house);
    Error error;
    house->content = content_load(&error);
    house->atlas = atlas_create();
    return !house->content || !house->atlas;
}

int playhouse_close(void **state)
{
    Playhouse *house = *state;
    duet_close(&house->duet, &(Error){0});
    atlas_destroy(house->atlas);
    content_destroy(house->content);
    free(house);
    return 0;
}

Duet *playhouse_cast(Playhouse *house, DuetOptions options)
{
    Error error;
    if (!duet_close(&house->duet, &error) ||
        !duet_open(&house->duet, house->content, house->atlas, &options, &error))
        fail_msg("%s", error.text);
    return &house->duet;
}
