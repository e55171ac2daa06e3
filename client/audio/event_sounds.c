#include "audio/event_sounds.h"

#include <math.h>

enum { EARSHOT_PIXELS = 360, HARD_LANDING_PIXELS_A_TICK = 18 };

// What each kind sounds like, unless its subject says otherwise.
static const struct {
    Sound stage, house;
    bool everywhere; // news, rather than a noise in one place
} USUAL[EVENT_KIND_COUNT] = {
    [EVENT_JUMP] = {.stage = SOUND_JUMP},
    [EVENT_LAND] = {.stage = SOUND_LAND},
    [EVENT_DUCK] = {.stage = SOUND_DUCK},
    [EVENT_GLIDE] = {.stage = SOUND_GLIDE},
    [EVENT_SWING] = {.stage = SOUND_SWING},
    [EVENT_SLING] = {.stage = SOUND_SLING},
    [EVENT_SLING_EMPTY] = {.stage = SOUND_SLING_EMPTY},
    [EVENT_BUTTON_STOPPED] = {.stage = SOUND_BUTTON_STOPPED},
    [EVENT_RICOCHET] = {.stage = SOUND_RICOCHET},
    [EVENT_WEAPON] = {.stage = SOUND_TAKE_PARASOL},
    [EVENT_HURT] = {.stage = SOUND_HURT},
    [EVENT_BUTTONS_LOST] = {.stage = SOUND_BUTTONS_LOST},
    [EVENT_HEALED] = {.stage = SOUND_MENDED},
    [EVENT_FELL] = {.stage = SOUND_FELL, .house = SOUND_GASP, .everywhere = true},
    [EVENT_KNOCKED_OUT] = {.stage = SOUND_CREASED_OUT, .house = SOUND_GASP},
    [EVENT_NEW_TAKE] = {.stage = SOUND_NEW_TAKE, .everywhere = true},

    [EVENT_PICKUP] = {.stage = SOUND_BUTTON},
    [EVENT_CHALK_MARK] = {.stage = SOUND_CHALK_MARK},
    [EVENT_SECRET] = {.stage = SOUND_SECRET, .house = SOUND_APPLAUSE},
    [EVENT_DOOR] = {.stage = SOUND_DOOR, .everywhere = true},
    [EVENT_UNLOCKED] = {.stage = SOUND_UNLOCKED},
    [EVENT_LOCKED] = {.stage = SOUND_LOCKED},
    [EVENT_LEVER] = {.stage = SOUND_LEVER},
    [EVENT_READ] = {.stage = SOUND_READ},
    [EVENT_ACT_CLEARED] = {.house = SOUND_OVATION},

    [EVENT_STRUCK] = {.stage = SOUND_STRUCK},
    [EVENT_PARRIED] = {.stage = SOUND_PARRIED},
    [EVENT_FOLDED] = {.stage = SOUND_FOLDED},
    [EVENT_ACTOR_FELL] = {.stage = SOUND_SWALLOWED},
    [EVENT_ENTERED] = {.stage = SOUND_ENTERED},
    [EVENT_HOP] = {.stage = SOUND_HOP},
    [EVENT_WARNING] = {.stage = SOUND_RUMBLE},
    [EVENT_ATTACK] = {.stage = SOUND_DART},
    [EVENT_SKID] = {.stage = SOUND_SKID},
    [EVENT_MISSILE_STOPPED] = {.stage = SOUND_MISSILE_STOPPED},
    [EVENT_KEY_DROPPED] = {.stage = SOUND_KEY_DROPPED},
    [EVENT_RUN_DOWN] = {.stage = SOUND_RUN_DOWN},

    [EVENT_BOUNCE] = {.stage = SOUND_BOUNCE},
    [EVENT_CORK_DUCKED] = {.stage = SOUND_DODGED},
    [EVENT_CORK_JUMPED] = {.stage = SOUND_DODGED},
    [EVENT_OVATION] = {.house = SOUND_OVATION},
    [EVENT_COMBO_ENDED] = {.stage = SOUND_CHAIN_ENDED, .everywhere = true},
    [EVENT_JEER] = {.house = SOUND_BOO},
    [EVENT_BOUQUET_THROWN] = {.stage = SOUND_BOUQUET_THROWN},
    [EVENT_BOUQUET_CAUGHT] = {.stage = SOUND_BOUQUET, .house = SOUND_APPLAUSE},

    [EVENT_MACHINE_WARNING] = {.stage = SOUND_CALL_BELL},
    [EVENT_MACHINE_STARTED] = {.stage = SOUND_TRAPDOOR_OPENED},
    [EVENT_MACHINE_STOPPED] = {.stage = SOUND_TRAPDOOR_SHUT},
    [EVENT_GUST] = {.stage = SOUND_GUST},
    [EVENT_SANDBAG_LANDED] = {.stage = SOUND_SANDBAG_LANDED},
    [EVENT_FERRY_STARTED] = {.stage = SOUND_FERRY_STARTED, .everywhere = true},
    [EVENT_FERRY_STALLED] = {.stage = SOUND_FERRY_STALLED, .everywhere = true},
    [EVENT_FERRY_DOCKED] = {.stage = SOUND_FERRY_DOCKED, .house = SOUND_APPLAUSE, .everywhere = true},

    [EVENT_STEPPED_IN] = {.stage = SOUND_STEPPED_IN},
    [EVENT_STEPPED_OUT] = {.stage = SOUND_STEPPED_OUT},
    [EVENT_CUE_SPENT] = {.stage = SOUND_CUE_SPENT},
    [EVENT_CUE_REFUSED] = {.stage = SOUND_CUE_REFUSED},
    [EVENT_CUE_GAINED] = {.stage = SOUND_CUE_GAINED},
    [EVENT_NUDGE] = {.stage = SOUND_NUDGE},
    [EVENT_HECKLE] = {.stage = SOUND_HECKLE},
    [EVENT_NOTICE] = {.stage = SOUND_NOTICE, .everywhere = true},
};

// What a puppet is made of, and how it gives warning. One that is not listed has the usual sounds.
typedef struct {
    Sound struck, folded, warning[AIM_COUNT], attack[AIM_COUNT];
} Manner;

static const Manner MANNERS[BEHAVIOUR_COUNT] = {
    [BEHAVIOUR_MOTH] = {.struck = SOUND_STRUCK_SOFT},
    [BEHAVIOUR_BOBBIN] = {.struck = SOUND_STRUCK_SOFT},
    [BEHAVIOUR_CLACKER] = {.warning = {SOUND_PEG_GAPE}, .attack = {SOUND_PEG_SNAP}},
    [BEHAVIOUR_CORKER] = {SOUND_STRUCK_GLASS,
                          SOUND_FOLDED_GLASS,
                          {SOUND_FIZZ_HIGH, SOUND_FIZZ_LOW},
                          {SOUND_POP_HIGH, SOUND_POP_LOW}},
    [BEHAVIOUR_HOBBYHORSE] = {.warning = {SOUND_PAWING}, .attack = {SOUND_GALLOP}},
    [BEHAVIOUR_METRONOME] = {SOUND_STRUCK_BOSS, SOUND_FOLDED_BOSS, {SOUND_COUNT_IN}, {SOUND_PRESTO}},
    [BEHAVIOUR_MOON] = {SOUND_STRUCK_BOSS, SOUND_FOLDED_BOSS, {SOUND_ROPE_SLIPPING}, {SOUND_SHED}},
    [BEHAVIOUR_MISSILE] = {.attack = {SOUND_RIPPLE}},
    [BEHAVIOUR_SANDBAG] = {.warning = {SOUND_ROPE_SLIPPING}},
};
static const Manner DART = {.warning = {SOUND_DART_RAISED}, .attack = {SOUND_DART}};

static const Manner *manner_of(const Cast *cast, int32_t part)
{
    static const Manner NONE = {0};
    if (part < 0 || part >= cast->count)
        return &NONE;
    return part == cast->dart ? &DART : &MANNERS[cast->types[part].behaviour];
}

static Sound among(const Sound *sounds, int count, int32_t index)
{
    return index >= 0 && index < count ? sounds[index] : SOUND_NONE;
}

static Sound aimed(const Sound sounds[AIM_COUNT], int32_t aim)
{
    return aim == AIM_LOW && sounds[AIM_LOW] ? sounds[AIM_LOW] : sounds[AIM_HIGH];
}

static Sound particular_sound(const Cast *cast, const Event *event)
{
    static const Sound PICKUPS[PICKUP_COUNT] = {
        [PICKUP_BUTTON_CARD] = SOUND_BUTTON_CARD,
        [PICKUP_PASTE] = SOUND_PASTE,
        [PICKUP_BOUQUET] = SOUND_BOUQUET,
        [PICKUP_ITEM] = SOUND_ITEM,
    };
    static const Sound MACHINES[THING_KIND_COUNT] = {
        [THING_TRAPDOOR] = SOUND_TRAPDOOR_RATTLE,
        [THING_WIND] = SOUND_WIND_CRANKED,
        [THING_SANDBAG] = SOUND_ROPE_SLIPPING,
    };
    switch (event->kind) {
    case EVENT_WEAPON:
        return event->subject == WEAPON_SLING ? SOUND_TAKE_SLING : SOUND_NONE;
    case EVENT_PICKUP:
        return among(PICKUPS, PICKUP_COUNT, event->value);
    case EVENT_MACHINE_WARNING:
        return among(MACHINES, THING_KIND_COUNT, event->value);
    case EVENT_CUE_GAINED:
        return event->value ? SOUND_CUE_CARD : SOUND_NONE;
    case EVENT_STRUCK:
        return manner_of(cast, event->subject)->struck;
    case EVENT_FOLDED:
        return manner_of(cast, event->subject)->folded;
    case EVENT_WARNING:
        return aimed(manner_of(cast, event->subject)->warning, event->value);
    case EVENT_ATTACK:
        return aimed(manner_of(cast, event->subject)->attack, event->value);
    default:
        return SOUND_NONE;
    }
}

// The house claps for what earns applause, and each flourish of a chain rings higher than the last.
static void add_applause(const Frame *frame, const Event *event, EventSounds *plotted)
{
    bool flourish =
        event->kind == EVENT_BOUNCE || event->kind == EVENT_CORK_DUCKED || event->kind == EVENT_CORK_JUMPED;
    if (event->value <= 0 || !(flourish || event->kind == EVENT_ACTOR_FELL || event->kind == EVENT_FOLDED))
        return;
    plotted->house = plotted->stage == SOUND_FOLDED_BOSS ? SOUND_OVATION : SOUND_CLAP;
    if (event->kind != EVENT_FOLDED) {
        int32_t multiplier = flourish ? event->subject : frame->tableau.multiplier;
        plotted->chime = (Sound)(SOUND_FLOURISH_1 + clamp_i32(multiplier, 1, 4) - 1);
    }
}

static void place(const Frame *frame, const Event *event, EventSounds *plotted)
{
    float half_width = fixed_to_float(VIEW_WIDTH) / 2;
    float half_height = fixed_to_float(VIEW_HEIGHT) / 2;
    float across = (float)event->x - fixed_to_float(frame->tableau.view.x) - half_width;
    float down = (float)event->y - fixed_to_float(frame->tableau.view.y) - half_height;
    float beyond = fmaxf(0, fmaxf(fabsf(across) - half_width, fabsf(down) - half_height));
    plotted->gain = fmaxf(0, 1 - beyond / EARSHOT_PIXELS);
    plotted->pan = fmaxf(-1, fminf(1, across / half_width));
}

static bool pulled(const Tableau *tableau, int32_t thing)
{
    for (int i = 0; i < TRIGGER_CAP; i++)
        if (tableau->triggers[i].thing == thing)
            return true;
    return false;
}

EventSounds event_sounds_choose(const Frame *frame, const Event *event)
{
    if (event->kind < 0 || event->kind >= EVENT_KIND_COUNT)
        return (EventSounds){0};
    Sound particular = particular_sound(frame->rules.cast, event);
    EventSounds plotted = {.stage = particular ? particular : USUAL[event->kind].stage,
                           .house = USUAL[event->kind].house,
                           .gain = 1};
    add_applause(frame, event, &plotted);
    if (!USUAL[event->kind].everywhere)
        place(frame, event, &plotted);
    // A machine on its own clock is heard over and over, and surprises nobody.
    if (event->kind == EVENT_MACHINE_WARNING && !pulled(&frame->tableau, event->subject))
        plotted.gain *= 0.6F;
    if (event->kind == EVENT_LAND)
        plotted.gain *= fmaxf(0.35F, fminf(1, (float)event->value / HARD_LANDING_PIXELS_A_TICK));
    return plotted;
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
        // Wherever a Metronome stands, it leads the band.
        return frame->tableau.beat.section == SECTION_SILENT ? frame->rules.level->music : "pit";
    }
}

bool music_is_ducked(const Frame *frame)
{
    return frame &&
           (frame->tableau.match.phase == PHASE_PAUSED || frame->tableau.match.phase == PHASE_WAITING);
}
