#include "net/snapshot_validation.h"

#include "sim/glove.h"
#include "sim/glove_remarks.h"
#include "sim/machinery.h"

static bool word_fits(const SchemaWord *word, const Rules *rules, int32_t value)
{
    if (value < word->low || value > word->high)
        return false;
    const Level *level = rules->level;
    switch (word->word_kind) {
    case WORD_THING:
        return value < level->thing_count;
    case WORD_DECK:
        return value == NO_THING ||
               (value < level->thing_count && machine_at(level, value)->floor == FLOOR_PLATFORM);
    case WORD_ACTOR_TYPE:
        return value < rules->cast->count;
    default:
        return true;
    }
}

static bool is_set_piece_or_none(const Level *level, int32_t thing)
{
    return thing == NO_THING || level->things[thing].kind == THING_SET_PIECE;
}

static bool is_ring_or_none(const Level *level, int32_t thing)
{
    return thing == NO_THING || level->things[thing].kind == THING_RING;
}

static bool set_pieces_fit(const Rules *rules, const Tableau *tableau)
{
    const Level *level = rules->level;
    const Casting *casting = &tableau->casting;
    if (!is_set_piece_or_none(level, tableau->fight.piece) ||
        !is_set_piece_or_none(level, tableau->fight.last_piece) ||
        !is_set_piece_or_none(level, casting->piece))
        return false;
    for (int32_t slot = 0; slot < CAST_SLOT_CAP; slot++)
        if (casting->slots[slot] > rules->cast->count)
            return false;
    if (tableau->match.phase == PHASE_CASTING && casting->piece == NO_THING)
        return false;
    if (tableau->fight.piece != NO_THING && tableau->fight.piece != casting->piece)
        return false;
    return casting->piece == NO_THING ? !casting->open
                                      : casting->cursor < level_set_piece(level, casting->piece)->slot_count;
}

bool tableau_is_valid(const Schema *schema, const Playlist *playlist, const Tableau *tableau)
{
    int32_t act = tableau->match.act;
    if (act != ACT_REHEARSAL && (act < 0 || act >= playlist->act_count))
        return false;
    Rules rules = playlist_rules(playlist, act);
    for (int32_t i = 0; i < TABLEAU_WORDS; i++) {
        if (!word_fits(&schema->words[i], &rules, tableau_read_words(tableau)[i]))
            return false;
    }
    bool beat_has_length = tableau->beat.length_ticks > 0 || tableau->beat.section == SECTION_SILENT;
    // Her mover looks ahead tick by tick until then.
    bool jump_is_near =
        tableau->tansy.jump_buffer_until <= tableau->tick + rules.tuning->tansy.early_jump_ticks + 1;
    return tableau->room < rules.level->room_count && beat_has_length && jump_is_near &&
           set_pieces_fit(&rules, tableau) && is_ring_or_none(rules.level, tableau->tansy.hook.ring) &&
           is_ring_or_none(rules.level, tableau->tansy.hook.last_ring);
}

static int32_t subject_bound(const Rules *rules, int32_t kind)
{
    switch (kind) {
    case EVENT_HURT:
    case EVENT_BUTTONS_LOST:
    case EVENT_STRUCK:
    case EVENT_PARRIED:
    case EVENT_FOLDED:
    case EVENT_ACTOR_FELL:
    case EVENT_ENTERED:
    case EVENT_HOP:
    case EVENT_WARNING:
    case EVENT_ATTACK:
    case EVENT_SKID:
    case EVENT_MISSILE_STOPPED:
    case EVENT_STEPPED_IN:
    case EVENT_FEINT:
    case EVENT_GUARDED:
    case EVENT_COLLISION:
    case EVENT_BOOED:
    case EVENT_TANGLED:
    case EVENT_PUSHED:
    case EVENT_SLAM:
    case EVENT_RUN_DOWN:
        return rules->cast->count;
    case EVENT_WEAPON:
        return WEAPON_COUNT;
    case EVENT_CUE_REFUSED:
        return REFUSAL_COUNT;
    case EVENT_HECKLE:
        return REMARK_COUNT;
    case EVENT_BOUNCE:
    case EVENT_CORK_DUCKED:
    case EVENT_CORK_JUMPED:
        return rules->tuning->house.top_multiplier + 1;
    default:
        return rules->level->thing_count;
    }
}

static int32_t value_bound(int32_t kind)
{
    switch (kind) {
    case EVENT_PICKUP:
        return PICKUP_COUNT;
    case EVENT_UNLOCKED:
    case EVENT_LOCKED:
        return ITEM_COUNT;
    case EVENT_WARNING:
    case EVENT_ATTACK:
        return AIM_COUNT;
    case EVENT_MACHINE_WARNING:
        return THING_KIND_COUNT;
    default:
        return INT32_MAX;
    }
}

bool event_is_valid(const Rules *rules, const Event *event)
{
    return event->subject < subject_bound(rules, event->kind) && event->value >= 0 &&
           event->value < value_bound(event->kind);
}
