#include "sim/interactables.h"

#include "sim/actor.h"
#include "sim/broad_phase.h"
#include "sim/machinery.h"
#include "sim/score.h"
#include "sim/set_piece.h"
#include "sim/tansy.h"

enum { ARM_LENGTH = PX(20), TOUCH_MARGIN = PX(8), CHALK_HEIGHT = PX(240), LEND_TICKS = 45 };

static Verb verb_for(const Rules *rules, const Tableau *tableau, int32_t index)
{
    const Thing *thing = &rules->level->things[index];
    switch (thing->kind) {
    case THING_SIGN:
        return VERB_READ;
    case THING_PROMPTER:
        return VERB_TALK;

    case THING_DOOR:
        if (fight_is_on(tableau))
            return VERB_NONE;
        if (thing->item == ITEM_NONE || thing_spent(tableau, index))
            return VERB_OPEN;
        return run_has_item(&tableau->run, thing->item) ? VERB_UNLOCK : VERB_LOCKED;
    default:
        return machine_of(thing->kind)->use ? VERB_PULL : VERB_NONE;
    }
}

Interaction interactables_nearest(const Rules *rules, const Tableau *tableau)
{
    const Tansy *tansy = &tableau->tansy;
    Interaction interaction = {VERB_NONE, NO_THING};
    if (tansy->state != TANSY_ON_STAGE || tansy->body.footing == FOOTING_AIR)
        return interaction;
    Box reach = box_grown(tansy_box(rules, tansy), ARM_LENGTH, 0);
    Fixed nearest = INT32_MAX;
    ThingList close = broad_phase_close(rules, tansy->body.at);
    for (int32_t at = 0; at < close.count; at++) {
        int32_t index = close.things[at];
        Verb verb = verb_for(rules, tableau, index);
        if (verb == VERB_NONE || !thing_enabled(rules, tableau, index))
            continue;
        Box box = thing_box(rules, tableau, index);
        Fixed distance = abs_i32(box_centre(box).x - tansy->body.at.x);
        if (box_overlaps(box, reach) && distance < nearest) {
            interaction = (Interaction){verb, index};
            nearest = distance;
        }
    }
    return interaction;
}

static void use(const Rules *rules, Tableau *tableau, Interaction interaction)
{
    const Thing *thing = &rules->level->things[interaction.thing];
    Tansy *tansy = &tableau->tansy;
    Point at = box_centre(thing_box(rules, tableau, interaction.thing));
    if (interaction.verb == VERB_UNLOCK) {
        tableau->run.items &= ~(1 << thing->item);
        thing_spend(tableau, interaction.thing);
        thing_spend(tableau, thing->link);
        tableau_emit(tableau, EVENT_UNLOCKED, at, interaction.thing, thing->item);
    }
    if (interaction.verb == VERB_UNLOCK || interaction.verb == VERB_OPEN) {
        tansy_set_state(tableau, TANSY_IN_DOOR);
        tansy->using = interaction.thing;
        tableau_emit(tableau, EVENT_DOOR, at, interaction.thing, 0);
    } else if (interaction.verb == VERB_LOCKED) {
        tableau_emit(tableau, EVENT_LOCKED, at, interaction.thing, thing->item);
    } else if (interaction.verb == VERB_PULL) {
        machine_of(thing->kind)->use(rules, tableau, interaction.thing);
    } else if (interaction.verb != VERB_NONE) {
        tansy->using = tansy->using == interaction.thing ? NO_THING : interaction.thing;
        tableau_emit(tableau, EVENT_READ, at, interaction.thing, 0);
    }
}

bool interactables_pickup_waiting(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    int32_t bearer = rules->level->things[thing].link;
    if (thing_spent(tableau, thing) || !thing_enabled(rules, tableau, thing))
        return false;
    if (bearer == NO_THING || !thing_enabled(rules, tableau, bearer))
        return true;
    return thing_spent(tableau, bearer) && actors_spawned_by(tableau, thing) == 0;
}

// False if it was full already.
static bool top_up(int32_t *count, int32_t more, int32_t limit)
{
    bool wanted = *count < limit;
    *count = min_i32(*count + more, limit);
    return wanted;
}

bool interactables_take(const Rules *rules, Tableau *tableau, int32_t pickup, Point at)
{
    const Tuning *tuning = rules->tuning;
    const Thing *thing = &rules->level->things[pickup];
    Run *run = &tableau->run;
    bool taken = true;
    switch (thing->pickup) {
    case PICKUP_BUTTON: // always, so that a trail is a pleasure to follow with full pockets
        top_up(&run->buttons, 1, tansy_button_cap(rules, run));
        break;
    case PICKUP_BUTTON_CARD:
        taken = top_up(&run->buttons, tuning->sling.card_buttons, tansy_button_cap(rules, run));
        break;
    case PICKUP_PASTE:
        taken = top_up(&tableau->tansy.card, tuning->tansy.paste_card, tansy_full_card(rules, run));
        break;
    case PICKUP_BOUQUET:
        score_add_applause(tableau, tuning->house.bouquet_applause);
        break;
    case PICKUP_PAGE:
        score_add_applause(tableau, tuning->house.secret_applause);
        break;
    default:
        taken = !run_has_item(run, thing->item);
        run->items |= 1 << thing->item;
    }
    if (taken) {
        thing_spend(tableau, pickup);
        tableau_emit(tableau, EVENT_PICKUP, at, pickup, thing->pickup);
    }
    return taken;
}

void interactables_reach_chalk_mark(const Rules *rules, Tableau *tableau, int32_t mark)
{
    thing_spend(tableau, mark);
    tableau->chalk_mark = mark;
    tableau->match.save_count++;
    score_add_to_purse(rules, tableau, rules->tuning->purse.per_chalk_mark);
    tableau_emit(tableau, EVENT_CHALK_MARK, box_feet(thing_box(rules, tableau, mark)), mark, 0);
}

static void find_secret(const Rules *rules, Tableau *tableau, int32_t secret)
{
    thing_spend(tableau, secret);
    tableau->run.secrets++;
    tableau_emit(tableau, EVENT_SECRET, tableau->tansy.body.at, secret,
                 score_add_applause(tableau, rules->tuning->house.secret_applause));
}

static void heal(const Rules *rules, Tableau *tableau, bool resting)
{
    Tansy *tansy = &tableau->tansy;
    if (!resting || tansy->card >= tansy_full_card(rules, &tableau->run)) {
        tansy->heal_at = 0;
        return;
    }
    if (tansy->heal_at > tableau->tick)
        return;
    if (tansy->heal_at != 0) {
        tansy->card++;
        tableau_emit(tableau, EVENT_HEALED, tansy->body.at, 0, 0);
    }
    tansy->heal_at = tableau->tick + rules->tuning->tansy.mend_ticks;
}

static bool strikes(const Rules *rules, const Tableau *tableau, Box box)
{
    Box blow;
    return tansy_blow_box(rules, tableau, &blow) && box_overlaps(blow, box);
}

static void sling_at_machines(const Rules *rules, Tableau *tableau)
{
    Shot *shot = &tableau->tansy.shot;
    ThingList close = broad_phase_close(rules, shot->at);
    for (int32_t at = 0; at < close.count && shot->until != 0; at++) {
        int32_t index = close.things[at];
        if (machine_at(rules->level, index)->blow_triggers_it &&
            box_contains(box_grown(thing_box(rules, tableau, index), TOUCH_MARGIN, TOUCH_MARGIN), shot->at) &&
            machine_trigger(rules, tableau, index, false)) {
            tableau_emit(tableau, EVENT_BUTTON_STOPPED, shot->at, 0, 0);
            *shot = (Shot){0};
        }
    }
}

static void strike_paper(const Rules *rules, Tableau *tableau, int32_t paper, Box blow)
{
    if (!paper_needs_button(&rules->level->things[paper]))
        paper_tear(rules, tableau, paper);
    else if (tableau->tick == tableau->tansy.swing_since)
        tableau_emit(tableau, EVENT_BUTTON_STOPPED, box_centre(blow), 0, 0);
}

// A target must never leave her stuck for want of a button.
static void lend_button(Tableau *tableau)
{
    if (tableau->run.buttons > 0 || tableau->tansy.shot.until != 0 || tableau->tick % LEND_TICKS != 0)
        return;
    tableau->run.buttons++;
    tableau_emit(tableau, EVENT_BUTTON_REGAINED, tableau->tansy.body.at, 0, 0);
}

static void tear_paper(const Rules *rules, Tableau *tableau)
{
    if (rules->level->paper_count == 0)
        return;
    Box blow;
    bool swinging = tansy_blow_box(rules, tableau, &blow);
    ThingList close = broad_phase_close(rules, tableau->tansy.body.at);
    for (const int32_t *index = close.things; index < close.things + close.count; index++) {
        const Thing *thing = &rules->level->things[*index];
        if (thing->kind != THING_PAPER || !machine_supports(rules, tableau, *index, false))
            continue;
        if (swinging && box_overlaps(thing->box, blow))
            strike_paper(rules, tableau, *index, blow);
        if (paper_needs_button(thing) &&
            box_contains(box_grown(thing->box, CLOSE_RADIUS, CLOSE_RADIUS), tableau->tansy.body.at))
            lend_button(tableau);
    }
    Shot *shot = &tableau->tansy.shot;
    Fixed size = rules->tuning->sling.size;
    int32_t paper = shot->until != 0 ? paper_in(rules, tableau, box_around(shot->at, size, size)) : NO_THING;
    if (paper != NO_THING) {
        paper_tear(rules, tableau, paper);
        *shot = (Shot){0};
    }
}

// It reaches above her highest jump, so that she cannot miss it, but not through a floor.
static bool passes_chalk_mark(const Level *level, Box mark, Box own)
{
    return box_overlaps((Box){mark.left - 1, mark.bottom - CHALK_HEIGHT, mark.right + 1, mark.bottom}, own) &&
           level_sight_clear(level, box_centre(own), (Point){box_centre(mark).x, mark.bottom - TILE});
}

// Does whatever the thing does when she is near. True if it is a prompter's box, and she is in it.
static bool meet(const Rules *rules, Tableau *tableau, int32_t index, Box own)
{
    const Thing *thing = &rules->level->things[index];
    const MachineCode *machine = machine_of(thing->kind);
    if (thing_kind_is_machine(thing->kind) && !machine->tripped && !machine->blow_triggers_it)
        return false;
    Box box = thing->carrier == NO_THING ? thing->box : thing_box(rules, tableau, index);
    bool touching = box_overlaps(box_grown(box, TOUCH_MARGIN, TOUCH_MARGIN), own);
    switch (thing->kind) {
    case THING_PICKUP:
        if (touching && interactables_pickup_waiting(rules, tableau, index))
            interactables_take(rules, tableau, index, box_centre(box));
        break;
    case THING_CHALK_MARK:
        if (!fight_is_on(tableau) && passes_chalk_mark(rules->level, box, own))
            interactables_reach_chalk_mark(rules, tableau, index);
        break;
    case THING_SECRET:
        if (touching)
            find_secret(rules, tableau, index);
        break;
    case THING_EXIT:
        if (touching && !fight_is_on(tableau))
            tansy_bow(tableau);
        break;
    default:
        if ((machine->tripped && machine->tripped(rules, tableau, index)) ||
            (machine->blow_triggers_it && strikes(rules, tableau, box)))
            machine_trigger(rules, tableau, index, false);
    }
    return touching && thing->kind == THING_PROMPTER;
}

void interactables_step(const Rules *rules, Tableau *tableau, Intent intent)
{
    Tansy *tansy = &tableau->tansy;
    tear_paper(rules, tableau);
    if (tansy->shot.until != 0)
        sling_at_machines(rules, tableau);
    bool sheltered = false;
    Box own = tansy_box(rules, tansy);
    ThingList close = broad_phase_close(rules, tansy->body.at);
    for (int32_t at = 0; at < close.count && tansy->state == TANSY_ON_STAGE; at++)
        if (!thing_spent(tableau, close.things[at]) && thing_enabled(rules, tableau, close.things[at]))
            sheltered |= meet(rules, tableau, close.things[at], own);
    if (tansy->state != TANSY_ON_STAGE)
        return;
    heal(rules, tableau,
         sheltered && !fight_is_on(tableau) && tansy->body.speed.x == 0 &&
             tansy->body.footing != FOOTING_AIR);

    if (tansy->using == NO_THING && !(intent.pressed & BUTTON_CONTEXT))
        return;
    Interaction interaction = interactables_nearest(rules, tableau);
    if (interaction.thing != tansy->using)
        tansy->using = NO_THING;
    if (intent.pressed & BUTTON_CONTEXT)
        use(rules, tableau, interaction);
}
