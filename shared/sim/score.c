#include "sim/score.h"

#include "sim/actor.h"
#include "sim/decks.h"
#include "sim/view.h"

enum { APPLAUSE_LIMIT = 99999999, NOTICE_LIMIT = 99999 };
enum { DART_DISTANCE = PX(340), DART_HAND_Y = PX(600), BOUQUET_DISTANCE = PX(260), BOUQUET_HAND_Y = PX(680) };

int32_t score_add_applause(Tableau *tableau, int32_t applause)
{
    int32_t given = applause * tableau->multiplier;
    tableau->run.applause = min_i32(tableau->run.applause + given, APPLAUSE_LIMIT);
    return given;
}

int32_t score_add_combo(const Rules *rules, Tableau *tableau, int32_t applause)
{
    const HouseTuning *tuning = &rules->tuning->house;
    tableau->combo_until = tableau->tick + tuning->chain_ticks;
    if (tableau->multiplier < tuning->top_multiplier && ++tableau->multiplier == tuning->top_multiplier)
        tableau_emit(tableau, EVENT_OVATION, tableau->tansy.body.at, 0, score_remove_jeers(rules, tableau));
    return score_add_applause(tableau, applause);
}

void score_end_combo(Tableau *tableau)
{
    if (tableau->multiplier > 1)
        tableau_emit(tableau, EVENT_COMBO_ENDED, tableau->tansy.body.at, 0, 0);
    tableau->multiplier = 1;
    tableau->combo_until = 0;
}

void score_add_jeers(const Rules *rules, Tableau *tableau, int32_t jeers, Point at)
{
    tableau->run.jeers = min_i32(tableau->run.jeers + jeers, rules->tuning->house.curtain_jeers);
    tableau_emit(tableau, EVENT_JEER, at, 0, jeers);
}

int32_t score_remove_jeers(const Rules *rules, Tableau *tableau)
{
    int32_t forgiven = min_i32(tableau->run.jeers, rules->tuning->house.forgiven_jeers);
    tableau->run.jeers -= forgiven;
    return forgiven;
}

void score_add_notices(Tableau *tableau, int32_t notices)
{
    if (!tableau->glove.present)
        return;
    tableau->run.notices = min_i32(tableau->run.notices + notices, NOTICE_LIMIT);
    tableau_emit(tableau, EVENT_NOTICE, tableau->tansy.body.at, 0, notices);
}

// From a seat ahead of her, or behind her if there is none.
static Actor *throw_from_seat(const Rules *rules, Tableau *tableau, int32_t part, Fixed distance,
                              Fixed hand_y)
{
    const Tansy *tansy = &tableau->tansy;
    Box open = view_open_box(tableau);
    int32_t side = tansy->facing;
    if (!box_contains(open, (Point){tansy->body.at.x + side * distance, open.top}))
        side = -side;
    Point hand = {tansy->body.at.x + side * distance, tableau->view.y + hand_y};
    Actor *thrown = actor_spawn(rules, tableau, part, hand, -side);
    if (thrown)
        thrown->body.deck = thing_ferry(rules->level, tansy->body.deck);
    return thrown;
}

void house_throw(const Rules *rules, Tableau *tableau, ServerState *server)
{
    const HouseTuning *tuning = &rules->tuning->house;
    if (tableau->tansy.state != TANSY_ON_STAGE)
        return;
    if (tableau->run.jeers < tuning->dart_jeers) {
        server->dart_at = tableau->tick + TICKS_PER_SECOND;
    } else if (tableau->tick >= server->dart_at) {
        server->dart_at = tableau->tick + actor_scaled_ticks(rules, tableau, tuning->dart_ticks);
        Actor *dart = throw_from_seat(rules, tableau, rules->cast->dart, DART_DISTANCE, DART_HAND_Y);
        if (dart)
            actor_warn(rules, tableau, dart, AIM_HIGH);
    }
    if (tableau->run.applause - server->applause_at_bouquet >= tuning->applause_per_bouquet) {
        server->applause_at_bouquet = tableau->run.applause;
        Actor *bouquet =
            throw_from_seat(rules, tableau, rules->cast->bouquet, BOUQUET_DISTANCE, BOUQUET_HAND_Y);
        if (bouquet)
            tableau_emit(tableau, EVENT_BOUQUET_THROWN, bouquet->body.at, 0, 0);
    }
}
