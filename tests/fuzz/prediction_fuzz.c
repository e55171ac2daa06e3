// Snapshots that pass validation but that no server would make, through both players' predictions. The input
// edits the words of a real fight, which reaches further than damaging its packet does.
#include "fuzz.h"

#include "game/show.h"
#include "harness/net_fixture.h"
#include "net/snapshot_validation.h"
#include "sim/behaviour.h"
#include "sim/glove.h"
#include "sim/set_piece.h"

#include <assert.h>
#include <string.h>

enum { BASE_CAP = 24, BASE_EVERY_TICKS = 100, PREDICTED_TICKS = 12, EDITS_IN_A_SEED = 24 };

// An input is the number of a base, and then these.
typedef struct {
    uint8_t word[2], kind, value;
} Edit;

static Playlist playlist;
static Schema schema;
static Tableau bases[BASE_CAP];

// Most words belong to empty slots, so half the edits go to an actor that is there, or put the glove in it.
static void apply(Tableau *tableau, Edit edit)
{
    enum { ACTOR_WORDS = sizeof(Actor) / sizeof(int32_t) };
    int32_t index = (edit.word[0] << 8 | edit.word[1]) % TABLEAU_WORDS;
    if (edit.kind & 0x80) {
        Actor *actor = &tableau->actors[edit.word[0] % 2 ? edit.word[0] / 2 % 3 : ACTOR_CAP - 1];
        index = (int32_t)((int32_t *)actor - tableau_words(tableau)) + edit.word[1] % ACTOR_WORDS;
        tableau->glove.body_id = edit.kind & 0x40 ? actor->id : tableau->glove.body_id;
    }
    const SchemaWord *word = &schema.words[index];
    const int32_t values[] = {word->low, word->high, edit.value % 32, -edit.value};
    Tableau edited = *tableau;
    tableau_words(&edited)[index] = values[edit.kind % COUNT_OF(values)];
    if (tableau_is_valid(&schema, &playlist, &edited))
        *tableau = edited;
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    if (size-- == 0)
        return;
    Tableau hero = bases[*bytes++ % BASE_CAP];
    Random random = {(uint32_t)size};
    for (Edit edit; size >= sizeof edit; bytes += sizeof edit, size -= sizeof edit) {
        memcpy(&edit, bytes, sizeof edit);
        apply(&hero, edit);
        random.state += edit.value;
    }
    Rules rules = playlist_rules(&playlist, hero.match.act);
    Tableau understudy = hero;
    RewindFrame seen;
    rewind_frame_capture(&rules, &hero, &seen);
    for (int32_t tick = 0; tick < PREDICTED_TICKS; tick++) {
        Intent intent = {.held = (uint16_t)random_next(&random),
                         .control = (uint8_t)understudy.glove.control};
        intent.pressed = intent.held & (uint16_t)random_next(&random);
        stage_predict_tansy(&rules, &hero, intent, &seen);
        stage_predict_understudy(&rules, &understudy, intent);
        for (Actor *actor = understudy.actors; actor < understudy.actors + ACTOR_CAP; actor++)
            if (actor_active(actor) && actor_type(&rules, actor)->playable)
                actor_step(&rules, &understudy, actor, (Intent){0});
        // The screen asks these.
        glove_next_body(&rules, &understudy, 0);
        glove_nearest_machine(&rules, &understudy);
        CastTally tally = set_piece_tally(&rules, &understudy);
        assert(tally.folded <= tally.count);
    }
}

void fuzz_prepare(Seeds *seeds)
{
    static Show show;
    schema_build(&schema, NULL);
    bool has_duels = content_duel_playlist(shipped_content(), NULL, &playlist, &(Error){""});
    assert(has_duels);
    Random random = {1};
    for (int32_t base = 0; base < BASE_CAP; base++) {
        show_open(&show, &playlist,
                  &(MatchSetup){.seed = (uint32_t)base, .first_act = base % playlist.act_count});
        ShowInput input = {.present = {true, true}};
        for (int32_t tick = 0; tick < BASE_EVERY_TICKS * (1 + base / playlist.act_count); tick++) {
            for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
                input.intents[seat] = random_intent(&random, input.intents[seat]);
            show_step(&show, &input);
        }
        bases[base] = show.stage.tableau;
        // As before the fight, with the casting open.
        if (base % 5 == 0) {
            bases[base].fight = (Fight){0};
            bases[base].glove.body_id = 0;
            bases[base].casting.open = true;
        }
        assert(tableau_is_valid(&schema, &playlist, &bases[base]));
        uint8_t seed[1 + EDITS_IN_A_SEED * sizeof(Edit)] = {(uint8_t)base};
        for (size_t at = 1; at < sizeof seed; at++)
            seed[at] = (uint8_t)random_next(&random);
        seeds_add(seeds, seed, sizeof seed);
    }
}
