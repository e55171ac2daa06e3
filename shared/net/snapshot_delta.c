#include "net/snapshot_delta.h"

#include "sim/glove.h"

#include <assert.h>
#include <string.h>

// The usual sizes of numbers, in bits, as measured on shows that bots played.
enum { CHANGES_BITS = 3, GAP_BITS = 1, COUNT_BITS = 3, FIXED_BITS = 10, TIMER_BITS = 4, INPUT_LEAD_BITS = 2 };
enum { SCAN_WORDS = 8 };

static const Tableau BLANK;

// Sums wrap, so that no packet can overflow one.
static int32_t wrapping_add(int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)a + (uint32_t)b);
}

static int32_t wrapping_subtract(int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)a - (uint32_t)b);
}

static int32_t likely_tick(const Tableau *base, int32_t base_age)
{
    return wrapping_add(base->tick, phase_runs_stage(base->match.phase) ? base_age : 0);
}

// Moves every position of `guess` as its speed would have, if that changed evenly from `base` to `now`.
// It is exact for walking, and for falling.
static void guess_positions(const Schema *schema, const Tableau *base, const Tableau *now, Tableau *guess)
{
    int64_t ticks = wrapping_subtract(now->tick, base->tick);
    if (ticks <= 0 || ticks > BASE_AGE_LIMIT)
        return;
    for (int32_t i = 0; i < schema->position_count; i++) {
        int32_t position = schema->positions[i];
        int64_t was = tableau_read_words(base)[schema->words[position].speed_word];
        int64_t is = tableau_read_words(now)[schema->words[position].speed_word];
        if ((was | is) == 0)
            continue;
        int64_t distance = was * ticks + (is - was) * (ticks + 1) / 2;
        tableau_words(guess)[position] = wrapping_add(tableau_words(guess)[position], (int32_t)distance);
    }
}

static void word_write(BitWriter *out, const SchemaWord *word, int32_t guess, int32_t value, int32_t tick)
{
    uint32_t flipped = (uint32_t)(guess ^ value);
    switch (word->word_kind) {
    case WORD_CHOICE:
    case WORD_ACTOR_TYPE:
        // A flag that differs can only be the other value.
        if (word->high - word->low > 1)
            writer_bounded(out, value - word->low, word->high - word->low + 1);
        break;
    case WORD_TIMER:
        if (writer_flag(out, value != 0))
            writer_signed(out, wrapping_subtract(value, tick), TIMER_BITS);
        break;
    case WORD_BITS:
        if (writer_flag(out, (flipped & (flipped - 1)) == 0))
            writer_bounded(out, __builtin_ctz(flipped), 32);
        else
            writer_bits(out, flipped, 32);
        break;
    case WORD_FIXED:
    case WORD_POSITION:
        writer_signed(out, wrapping_subtract(value, guess), FIXED_BITS);
        break;
    default:
        writer_signed(out, wrapping_subtract(value, guess), COUNT_BITS);
    }
}

static int32_t word_read(BitReader *in, const SchemaWord *word, int32_t guess, int32_t tick)
{
    switch (word->word_kind) {
    case WORD_CHOICE:
    case WORD_ACTOR_TYPE:
        return word->high - word->low > 1 ? word->low + reader_bounded(in, word->high - word->low + 1)
                                          : !guess;
    case WORD_TIMER:
        return reader_flag(in) ? wrapping_add(tick, reader_signed(in, TIMER_BITS)) : 0;
    case WORD_BITS:
        return guess ^ (int32_t)(reader_flag(in) ? 1U << reader_bounded(in, 32) : reader_bits(in, 32));
    case WORD_FIXED:
    case WORD_POSITION:
        return wrapping_add(guess, reader_signed(in, FIXED_BITS));
    default:
        return wrapping_add(guess, reader_signed(in, COUNT_BITS));
    }
}

// The rest are no longer than their ranges already, or are sent relative to a guess.
static bool has_fixed_width(const SnapshotHeader *header, const SchemaWord *word)
{
    return header->fixed_width && word->word_kind != WORD_BITS && word->word_kind != WORD_POSITION &&
           word->word_kind != WORD_CHOICE && word->word_kind != WORD_ACTOR_TYPE;
}

static int32_t range_of(const SchemaWord *word)
{
    return word->high - word->low + 1;
}

static void header_write(BitWriter *out, const SnapshotHeader *header)
{
    writer_bounded(out, header->base_age, BASE_AGE_LIMIT + 1);
    writer_bounded(out, header->match_tag, MATCH_TAG_BOUND);
    if (header->base_age > 0)
        clock_write(out, header->clock);
    else
        writer_bits(out, (uint32_t)header->clock, 32);
    if (header->base_age == 0)
        writer_flag(out, header->fixed_width);
    writer_flag(out, header->reduced_rate);
    if (writer_flag(out, header->has_input_ack)) {
        writer_signed(out, header->input_lead_ticks, INPUT_LEAD_BITS);
        writer_bounded(out, header->input_age_ticks, INPUT_AGE_LIMIT + 1);
    }
}

bool snapshot_read_header(BitReader *in, int32_t near_clock, SnapshotHeader *header)
{
    *header = (SnapshotHeader){.base_age = reader_bounded(in, BASE_AGE_LIMIT + 1)};
    header->match_tag = reader_bounded(in, MATCH_TAG_BOUND);
    header->clock = header->base_age > 0 ? clock_read(in, near_clock) : (int32_t)reader_bits(in, 32);
    header->fixed_width = header->base_age == 0 && reader_flag(in);
    header->reduced_rate = reader_flag(in);
    header->has_input_ack = reader_flag(in);
    if (header->has_input_ack) {
        header->input_lead_ticks = reader_signed(in, INPUT_LEAD_BITS);
        header->input_age_ticks = reader_bounded(in, INPUT_AGE_LIMIT + 1);
    }
    return !in->failed && header->input_lead_ticks >= -INPUT_LEAD_LIMIT &&
           header->input_lead_ticks <= INPUT_LEAD_LIMIT;
}

// Most of a tableau is as guessed, so it is passed over several words at a time.
void snapshot_find_changes(const Schema *schema, const Tableau *base, const Tableau *tableau,
                           SnapshotChanges *changes)
{
    Tableau guess = *base;
    guess.match.clock = tableau->match.clock;
    guess.tick = tableau->tick;
    guess_positions(schema, base, tableau, &guess);
    const int32_t *guessed = tableau_read_words(&guess);
    const int32_t *actual = tableau_read_words(tableau);
    int32_t count = 0;
    for (int32_t first = 0; first < TABLEAU_WORDS; first += SCAN_WORDS) {
        int32_t end = min_i32(first + SCAN_WORDS, TABLEAU_WORDS);
        if (end == first + SCAN_WORDS &&
            memcmp(guessed + first, actual + first, SCAN_WORDS * sizeof *actual) == 0)
            continue;
        for (int32_t i = first; i < end; i++) {
            changes->words[count] = (int16_t)i;
            changes->guesses[count] = guessed[i];
            count += guessed[i] != actual[i];
        }
    }
    changes->count = count;
}

bool snapshot_write_changes(Packet *packet, const Schema *schema, const SnapshotHeader *header,
                            const Tableau *base, const Tableau *tableau, const SnapshotChanges *changes)
{
    BitWriter out = packet_begin(packet, SERVER_SNAPSHOT);
    header_write(&out, header);
    writer_signed(&out, wrapping_subtract(tableau->tick, likely_tick(base, header->base_age)), 0);
    writer_varint(&out, (uint32_t)changes->count, CHANGES_BITS);
    for (int32_t i = 0, next = 0; i < changes->count; next = changes->words[i++] + 1) {
        int32_t word = changes->words[i];
        writer_varint(&out, (uint32_t)(word - next), GAP_BITS);
        const SchemaWord *column = &schema->words[word];
        int32_t value = tableau_read_words(tableau)[word];
        if (has_fixed_width(header, column))
            writer_bounded(&out, clamp_i32(value, column->low, column->high) - column->low, range_of(column));
        else
            word_write(&out, column, changes->guesses[i], value, tableau->tick);
    }
    return packet_end(packet, &out);
}

static bool try_writing(Packet *packet, const Schema *schema, const SnapshotHeader *header,
                        const Tableau *base, const Tableau *tableau)
{
    SnapshotChanges changes;
    snapshot_find_changes(schema, base, tableau, &changes);
    return snapshot_write_changes(packet, schema, header, base, tableau, &changes);
}

bool snapshot_read(BitReader *in, const Schema *schema, const SnapshotHeader *header, const Tableau *base,
                   Tableau *tableau)
{
    if (!base)
        base = &BLANK;
    *tableau = *base;
    int32_t tick = wrapping_add(likely_tick(base, header->base_age), reader_signed(in, 0));
    uint32_t next = 0;
    for (uint32_t left = reader_varint(in, CHANGES_BITS); left > 0 && !in->failed; left--) {
        uint32_t gap = reader_varint(in, GAP_BITS);
        if (gap >= TABLEAU_WORDS - next)
            return false;
        next += gap;
        int32_t *word = &tableau_words(tableau)[next];
        const SchemaWord *column = &schema->words[next++];
        *word = has_fixed_width(header, column) ? column->low + reader_bounded(in, range_of(column))
                                                : word_read(in, column, *word, tick);
    }
    tableau->match.clock = header->clock;
    tableau->tick = tick;
    // Positions were sent as differences, so their guessed movement can be added last, when the speeds are
    // known.
    guess_positions(schema, base, tableau, tableau);
    return reader_finished(in);
}

static void omit(Tableau *tableau, Omissions omissions)
{
    for (int slot = 0; slot < ACTOR_CAP; slot++) {
        if (omissions.actors >> slot & 1)
            tableau->actors[slot] = (Actor){0};
    }
    if (omissions.events)
        tableau->events = (Events){0};
}

static int32_t least_needed_actor(const Tableau *tableau, uint32_t omitted)
{
    int32_t played = glove_body(tableau);
    int32_t worst = NO_ACTOR;
    int32_t worst_distance = -1;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        int32_t distance =
            slot == played ? 0 : point_distance(tableau->actors[slot].body.at, tableau->tansy.body.at);
        if (!(omitted >> slot & 1) && distance > worst_distance) {
            worst = slot;
            worst_distance = distance;
        }
    }
    return worst;
}

// With no base, what is omitted costs nothing, and what cannot be omitted fits at any values, if need be at
// fixed width.
static Omissions write_without_base(Packet *packet, const Schema *schema, SnapshotHeader header,
                                    Tableau tableau)
{
    Omissions omissions = {0};
    header.base_age = 0;
    while (!try_writing(packet, schema, &header, &BLANK, &tableau)) {
        if (omissions.events) {
            int32_t slot = least_needed_actor(&tableau, omissions.actors);
            assert(slot != NO_ACTOR || !header.fixed_width);
            header.fixed_width = slot == NO_ACTOR;
            omissions.actors |= slot == NO_ACTOR ? 0 : 1U << slot;
        }
        omissions.events = true;
        omit(&tableau, omissions);
    }
    return omissions;
}

Omissions snapshot_write(Packet *packet, const Schema *schema, const SnapshotHeader *header,
                         const Tableau *base, Omissions base_omissions, const Tableau *tableau)
{
    Tableau as_sent;
    if (base && (base_omissions.actors || base_omissions.events)) {
        as_sent = *base;
        omit(&as_sent, base_omissions);
        base = &as_sent;
    }
    if (base && try_writing(packet, schema, header, base, tableau))
        return (Omissions){0};
    return write_without_base(packet, schema, *header, *tableau);
}
