#include "prompt/prompt.h"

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
