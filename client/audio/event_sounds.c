#include "audio/event_sounds.h"

#include "sim/behaviour.h"
#include "sim/flats.h"
#include "sim/machinery.h"
#include "sim/view.h"

#include <math.h>

enum { EARSHOT_PIXELS = 360, HARD_LANDING_PIXELS_PER_TICK = 18 };

// The sounds of each kind of event, unless its subject has its own.
static const struct {
    Sound effect, audience;
    bool global; // heard wherever it happens
    bool understudy_only;
} DEFAULTS[EVENT_KIND_COUNT] = {
    [EVENT_JUMP] = {.effect = SOUND_JUMP},
    [EVENT_LAND] = {.effect = SOUND_LAND},
    [EVENT_DUCK] = {.effect = SOUND_DUCK},
    [EVENT_GLIDE] = {.effect = SOUND_GLIDE},
    [EVENT_HOOKED] = {.effect = SOUND_HOOKED},
    [EVENT_UNHOOKED] = {.effect = SOUND_FLUNG},
    [EVENT_SWING] = {.effect = SOUND_SWING},
    [EVENT_SLING] = {.effect = SOUND_SLING},
    [EVENT_SLING_EMPTY] = {.effect = SOUND_SLING_EMPTY},
    [EVENT_BUTTON_STOPPED] = {.effect = SOUND_BUTTON_STOPPED},
    [EVENT_RICOCHET] = {.effect = SOUND_RICOCHET},
    [EVENT_WEAPON] = {.effect = SOUND_TAKE_PARASOL},
    [EVENT_HURT] = {.effect = SOUND_HURT},
    [EVENT_BUTTONS_LOST] = {.effect = SOUND_BUTTONS_LOST},
    [EVENT_HEALED] = {.effect = SOUND_MENDED},
    [EVENT_FELL] = {.effect = SOUND_FELL, .audience = SOUND_GASP, .global = true},
    [EVENT_KNOCKED_OUT] = {.effect = SOUND_CREASED_OUT, .audience = SOUND_GASP},
    [EVENT_NEW_TAKE] = {.effect = SOUND_NEW_TAKE, .global = true},

    [EVENT_PICKUP] = {.effect = SOUND_BUTTON},
    [EVENT_CHALK_MARK] = {.effect = SOUND_CHALK_MARK},
    [EVENT_SECRET] = {.effect = SOUND_SECRET, .audience = SOUND_APPLAUSE},
    [EVENT_DOOR] = {.effect = SOUND_DOOR, .global = true},
    [EVENT_UNLOCKED] = {.effect = SOUND_UNLOCKED},
    [EVENT_LOCKED] = {.effect = SOUND_LOCKED},
    [EVENT_LEVER] = {.effect = SOUND_LEVER},
    [EVENT_READ] = {.effect = SOUND_READ},
    [EVENT_ACT_CLEARED] = {.audience = SOUND_OVATION},

    [EVENT_STRUCK] = {.effect = SOUND_STRUCK},
    [EVENT_PARRIED] = {.effect = SOUND_PARRIED},
    [EVENT_FOLDED] = {.effect = SOUND_FOLDED},
    [EVENT_ACTOR_FELL] = {.effect = SOUND_SWALLOWED},
    [EVENT_ENTERED] = {.effect = SOUND_ENTERED},
    [EVENT_HOP] = {.effect = SOUND_HOP},
    [EVENT_WARNING] = {.effect = SOUND_RUMBLE},
    [EVENT_ATTACK] = {.effect = SOUND_DART},
    [EVENT_SKID] = {.effect = SOUND_SKID},
    [EVENT_MISSILE_STOPPED] = {.effect = SOUND_MISSILE_STOPPED},
    [EVENT_KEY_DROPPED] = {.effect = SOUND_KEY_DROPPED},
    [EVENT_RUN_DOWN] = {.effect = SOUND_RUN_DOWN},

    [EVENT_BOUNCE] = {.effect = SOUND_BOUNCE},
    [EVENT_CORK_DUCKED] = {.effect = SOUND_DODGED},
    [EVENT_CORK_JUMPED] = {.effect = SOUND_DODGED},
    [EVENT_OVATION] = {.audience = SOUND_OVATION},
    [EVENT_COMBO_ENDED] = {.effect = SOUND_CHAIN_ENDED, .global = true},
    [EVENT_JEER] = {.audience = SOUND_BOO},
    [EVENT_BOUQUET_THROWN] = {.effect = SOUND_BOUQUET_THROWN},
    [EVENT_BOUQUET_CAUGHT] = {.effect = SOUND_BOUQUET, .audience = SOUND_APPLAUSE},

    [EVENT_MACHINE_WARNING] = {.effect = SOUND_CALL_BELL},
    [EVENT_MACHINE_STARTED] = {.effect = SOUND_TRAPDOOR_OPENED},
    [EVENT_MACHINE_STOPPED] = {.effect = SOUND_TRAPDOOR_SHUT},
    [EVENT_GUST] = {.effect = SOUND_GUST},
    [EVENT_SANDBAG_LANDED] = {.effect = SOUND_SANDBAG_LANDED},
    [EVENT_FERRY_STARTED] = {.effect = SOUND_FERRY_STARTED, .global = true},
    [EVENT_FERRY_STALLED] = {.effect = SOUND_FERRY_STALLED, .global = true},
    [EVENT_FERRY_DOCKED] = {.effect = SOUND_FERRY_DOCKED, .audience = SOUND_APPLAUSE, .global = true},

    [EVENT_STEPPED_IN] = {.effect = SOUND_STEPPED_IN},
    [EVENT_STEPPED_OUT] = {.effect = SOUND_STEPPED_OUT},
    [EVENT_CUE_SPENT] = {.effect = SOUND_CUE_SPENT},
    [EVENT_CUE_REFUSED] = {.effect = SOUND_CUE_REFUSED},
    [EVENT_CUE_GAINED] = {.effect = SOUND_CUE_GAINED},
    [EVENT_NUDGE] = {.effect = SOUND_NUDGE},
    [EVENT_HECKLE] = {.effect = SOUND_HECKLE},
    [EVENT_NOTICE] = {.effect = SOUND_NOTICE, .global = true},

    [EVENT_FEINT] = {.effect = SOUND_FEINT},
    [EVENT_GUARDED] = {.effect = SOUND_GUARDED},
    [EVENT_COLLISION] = {.effect = SOUND_COLLISION},
    [EVENT_BOOED] = {.effect = SOUND_BOOED_OFF, .audience = SOUND_BOO},
    [EVENT_TANGLED] = {.effect = SOUND_TANGLED},
    [EVENT_PUSHED] = {.effect = SOUND_PUSHED},
    [EVENT_SLAM] = {.effect = SOUND_SLAM},
    [EVENT_SPRUNG] = {.effect = SOUND_DRUM},
    [EVENT_TORN] = {.effect = SOUND_TORN},
    [EVENT_MOVEMENT] = {.effect = SOUND_BATON, .global = true},
    [EVENT_NOTE_BOUNCED] = {.effect = SOUND_MINIM_1},
    [EVENT_FIGHT_BEGAN] = {.effect = SOUND_FIGHT_BEGAN, .global = true},
    [EVENT_WAVE] = {.effect = SOUND_WAVE, .global = true},
    [EVENT_FIGHT_WON] = {.effect = SOUND_FIGHT_WON, .audience = SOUND_APPLAUSE, .global = true},
    [EVENT_BUTTON_REGAINED] = {.effect = SOUND_BUTTON_REGAINED},
    [EVENT_CAST_CURSOR] = {.effect = SOUND_CAST_CURSOR, .global = true, .understudy_only = true},
    [EVENT_CAST_CHANGED] = {.effect = SOUND_CAST_CHANGED, .global = true, .understudy_only = true},
};

// NULL unless the event's subject is a valid actor type.
static const ActorType *subject_type(const Cast *cast, const Event *event)
{
    return event->subject >= 0 && event->subject < cast->count ? &cast->types[event->subject] : NULL;
}

static Sound aimed(const char *const names[AIM_COUNT], int32_t aim)
{
    return sound_named(aim >= 0 && aim < AIM_COUNT && names[aim] ? names[aim] : names[AIM_HIGH]);
}

static Sound actor_sound(const Cast *cast, const Event *event)
{
    const ActorType *type = subject_type(cast, event);
    if (!type)
        return SOUND_NONE;
    const BehaviourCode *behaviour = behaviour_of(type);
    // The audience's dart shares its behaviour with other missiles, but not their sounds.
    bool is_dart = event->subject == cast->dart;
    switch (event->kind) {
    case EVENT_STRUCK:
        return sound_named(behaviour->sounds.struck);
    case EVENT_FOLDED:
        return sound_named(behaviour->sounds.folded);
    case EVENT_RUN_DOWN:
        return sound_named(behaviour->sounds.opening);
    case EVENT_WARNING:
        return is_dart ? SOUND_DART_RAISED : aimed(behaviour->sounds.warning, event->value);
    default:
        return is_dart ? SOUND_DART : aimed(behaviour->sounds.attack, event->value);
    }
}

// SOUND_NONE if the event's subject has no sound of its own for it.
static Sound specific_sound(const Rules *rules, const Event *event)
{
    static const Sound PICKUPS[PICKUP_COUNT] = {
        [PICKUP_BUTTON_CARD] = SOUND_BUTTON_CARD,
        [PICKUP_PASTE] = SOUND_PASTE,
        [PICKUP_BOUQUET] = SOUND_BOUQUET,
        [PICKUP_ITEM] = SOUND_ITEM,
        [PICKUP_PAGE] = SOUND_SECRET,
    };
    bool names_a_thing = event->subject >= 0 && event->subject < rules->level->thing_count;
    switch (event->kind) {
    case EVENT_WEAPON:
        return event->subject == WEAPON_SLING ? SOUND_TAKE_SLING : SOUND_NONE;
    case EVENT_PICKUP:
        return event->value >= 0 && event->value < PICKUP_COUNT ? PICKUPS[event->value] : SOUND_NONE;
    case EVENT_SPRUNG:
        if (names_a_thing && machine_at(rules->level, event->subject)->spring_needs_bounce)
            return SOUND_BOUNCE;
        return event->value ? SOUND_DRUM_BOUNCE : SOUND_NONE;
    case EVENT_MOVEMENT:
        return event->value == MOVEMENT_THIRD ? SOUND_COLLAPSE : SOUND_NONE;
    case EVENT_NOTE_BOUNCED: // a higher note is higher in pitch
        return (Sound)(SOUND_MINIM_1 + clamp_i32(event->value / 3, 0, 2));
    case EVENT_CUE_GAINED:
        return event->value ? SOUND_CUE_CARD : SOUND_NONE;
    case EVENT_MACHINE_WARNING:
        return event->value >= 0 ? sound_named(machine_of(event->value)->sounds.warning) : SOUND_NONE;
    case EVENT_MACHINE_STARTED:
    case EVENT_GUST:
        return names_a_thing ? sound_named(machine_at(rules->level, event->subject)->sounds.started)
                             : SOUND_NONE;
    case EVENT_MACHINE_STOPPED:
        return names_a_thing ? sound_named(machine_at(rules->level, event->subject)->sounds.stopped)
                             : SOUND_NONE;
    case EVENT_STRUCK:
    case EVENT_FOLDED:
    case EVENT_WARNING:
    case EVENT_ATTACK:
    case EVENT_RUN_DOWN:
        return actor_sound(rules->cast, event);
    default:
        return SOUND_NONE;
    }
}

// The audience claps for whatever earns Applause, and each flourish of a combo has a higher chime.
static void add_applause(const Frame *frame, const Event *event, EventSounds *sounds)
{
    bool flourish =
        event->kind == EVENT_BOUNCE || event->kind == EVENT_CORK_DUCKED || event->kind == EVENT_CORK_JUMPED;
    bool stunt = flourish || event->kind == EVENT_ACTOR_FELL || event->kind == EVENT_COLLISION;
    if (event->value <= 0 || !(stunt || event->kind == EVENT_FOLDED))
        return;
    const ActorType *folded = event->kind == EVENT_FOLDED ? subject_type(frame->rules.cast, event) : NULL;
    sounds->audience = folded && folded->boss ? SOUND_OVATION : SOUND_CLAP;
    if (event->kind != EVENT_FOLDED) {
        int32_t multiplier = flourish ? event->subject : frame->tableau.multiplier;
        sounds->chime = (Sound)(SOUND_FLOURISH_1 + clamp_i32(multiplier, 1, 4) - 1);
    }
}

static void set_gain_and_pan(const Frame *frame, const Event *event, EventSounds *sounds)
{
    float half_width = fixed_to_float(VIEW_WIDTH) / 2;
    float half_height = fixed_to_float(VIEW_HEIGHT) / 2;
    float across = (float)event->x - fixed_to_float(frame->tableau.view.x) - half_width;
    float down = (float)event->y - fixed_to_float(frame->tableau.view.y) - half_height;
    float beyond = fmaxf(0, fmaxf(fabsf(across) - half_width, fabsf(down) - half_height));
    sounds->gain = fmaxf(0, 1 - beyond / EARSHOT_PIXELS);
    sounds->pan = fmaxf(-1, fminf(1, across / half_width));
}

static bool is_triggered(const Tableau *tableau, int32_t thing)
{
    for (int i = 0; i < TRIGGER_CAP; i++)
        if (tableau->triggers[i].thing == thing)
            return true;
    return false;
}

EventSounds event_sounds_choose(const Frame *frame, const Event *event)
{
    if (event->kind < 0 || event->kind >= EVENT_KIND_COUNT ||
        (DEFAULTS[event->kind].understudy_only && !frame_shows_role(frame, ROLE_UNDERSTUDY)))
        return (EventSounds){0};
    Sound specific = specific_sound(&frame->rules, event);
    EventSounds sounds = {.effect = specific ? specific : DEFAULTS[event->kind].effect,
                          .audience = DEFAULTS[event->kind].audience,
                          .gain = 1};
    add_applause(frame, event, &sounds);
    const ActorType *hurt_by = event->kind == EVENT_HURT ? subject_type(frame->rules.cast, event) : NULL;
    if (hurt_by && behaviour_of(hurt_by)->pricks)
        sounds.chime = SOUND_PRICKED;
    if (!DEFAULTS[event->kind].global)
        set_gain_and_pan(frame, event, &sounds);
    // A machine on a timer repeats often, so its warning is quieter; and a flat has its count-in instead.
    if (event->kind == EVENT_MACHINE_WARNING && !is_triggered(&frame->tableau, event->subject))
        sounds.gain *= event->value == THING_FLAT ? 0 : 0.6F;
    if (event->kind == EVENT_UNHOOKED)
        sounds.gain *= fmaxf(0.35F, fminf(1, (float)event->value / 60));
    if (event->kind == EVENT_LAND)
        sounds.gain *= fmaxf(0.35F, fminf(1, (float)event->value / HARD_LANDING_PIXELS_PER_TICK));
    return sounds;
}

int32_t flat_count_in_view(const Frame *frame)
{
    const Level *level = frame->rules.level;
    Box view = view_box(&frame->tableau);
    int32_t count = 0;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (flat_has_cycle(thing) && box_overlaps(thing->box, view) &&
            thing_enabled(&frame->rules, &frame->tableau, (int32_t)(thing - level->things)))
            count = max_i32(count, flat_cycle(thing, frame->tableau.tick).count);
    return count;
}

const char *music_track_for_frame(const Frame *frame)
{
    if (!frame)
        return "playbill";
    const MatchState *match = &frame->tableau.match;
    switch (match->phase) {
    case PHASE_SCENE:
    case PHASE_TRICKS:
    case PHASE_HALF_TIME:
        return "interval";
    case PHASE_ENDING:
        if (match->outcome == OUTCOME_WON)
            return "won";
        return match->outcome == OUTCOME_CURTAIN ? "curtain" : "out-of-takes";
    default:
        // While something keeps time, the sequenced music replaces the stage's.
        return frame->tableau.beat.section == SECTION_SILENT ? frame->rules.level->music : "pit";
    }
}

bool music_is_ducked(const Frame *frame)
{
    return frame &&
           (frame->tableau.match.phase == PHASE_PAUSED || frame->tableau.match.phase == PHASE_WAITING);
}
