// Snapshots: exact, small, always one datagram, and harmless from a hostile server.
#include "checks.h"

#include "client/net/dead_reckoning.h"
#include "client/net/event_queue.h"
#include "client/net/frame_builder.h"
#include "client/net/reconciliation.h"
#include "net/snapshot_delta.h"
#include "net/snapshot_validation.h"
#include "sim/glove.h"

// More, for a longer hunt: cc -DHOSTILE_ROUNDS=20000
#ifndef HOSTILE_ROUNDS
#define HOSTILE_ROUNDS 150
#endif

static Schema built_schema(void)
{
    Schema schema;
    schema_build(&schema, NULL);
    return schema;
}

static void every_member_of_the_tableau_is_in_the_field_table(void **unused)
{
    (void)unused;
    Schema schema;
    ColumnNames names;
    bool complete = schema_build(&schema, &names);
    for (int32_t i = 1; i < TABLEAU_WORDS; i++) {
        if (schema.words[i].word_kind == WORD_UNLISTED)
            fail_msg("shared/net/snapshot_schema.c lacks the member after %s", names.of[i - 1]);
        for (int32_t earlier = 0; earlier < i; earlier++)
            assert_string_not_equal(names.of[i], names.of[earlier]);
        assert_true(schema.words[i].low <= 0 && schema.words[i].high > 0);
    }
    assert_true(complete);
    assert_string_equal(names.of[offsetof(Tableau, actors[3].body.at.y) / 4], "actors[3].body.at.y");
}

// Half the time, one end of its range or the other.
static int32_t any_value(Random *random, const SchemaWord *word)
{
    if (word->word_kind != WORD_BITS && random_chance(random, 500))
        return random_chance(random, 500) ? word->low : word->high;
    uint64_t span = (uint64_t)((int64_t)word->high - word->low) + 1;
    return (int32_t)(word->low + (int64_t)(random_next(random) % span));
}

static Tableau received(const Schema *schema, const Packet *packet, const Tableau *base, int32_t near_clock)
{
    BitReader in = reader_on(packet->bytes, packet->size);
    assert_int_equal(packet_kind(&in), SERVER_SNAPSHOT);
    SnapshotHeader header;
    assert_true(snapshot_read_header(&in, near_clock, &header));
    Tableau tableau;
    assert_true(snapshot_read(&in, schema, &header, header.base_age ? base : NULL, &tableau));
    return tableau;
}

static void any_change_comes_back_exactly(void **unused)
{
    (void)unused;
    Schema schema = built_schema();
    Random random = {1};
    Tableau base = {0};
    for (int round = 0; round < 3000; round++) {
        if (round % 30 == 0)
            base = (Tableau){.match.clock = random_below(&random, 1 << 28)};
        Tableau sent = base;
        for (int32_t left = random_below(&random, 60); left > 0; left--) {
            int32_t word = random_below(&random, TABLEAU_WORDS);
            tableau_words(&sent)[word] = any_value(&random, &schema.words[word]);
        }
        SnapshotHeader header = {.base_age = random_between(&random, 1, BASE_AGE_LIMIT)};
        header.clock = sent.match.clock = base.match.clock + header.base_age;
        if (round % 4)
            sent.tick = base.tick + random_below(&random, header.base_age + 1);
        Packet packet;
        Omissions omitted = snapshot_write(&packet, &schema, &header, &base, (Omissions){0}, &sent);
        assert_true(!omitted.actors && !omitted.events);
        Tableau heard = received(&schema, &packet, &base, base.match.clock);
        assert_memory_equal(&heard, &sent, sizeof sent);
        base = sent;
    }
}

static void the_fullest_stage_fits_one_packet_and_the_rest_follows(void **unused)
{
    (void)unused;
    Schema schema = built_schema();
    Random random = {2};
    for (int round = 0; round < 40; round++) {
        Tableau sent;
        for (int32_t word = 0; word < TABLEAU_WORDS; word++)
            tableau_words(&sent)[word] = round > 1 ? any_value(&random, &schema.words[word])
                                         : round == 1 && schema.words[word].word_kind == WORD_TIMER
                                             ? schema.words[word].low
                                             : schema.words[word].high;
        SnapshotHeader header = {.clock = sent.match.clock};
        Packet packet;
        Omissions omitted = snapshot_write(&packet, &schema, &header, NULL, (Omissions){0}, &sent);
        Tableau first = received(&schema, &packet, NULL, 0);
        assert_int_not_equal(omitted.actors, 0);
        assert_memory_equal(&first, &sent, offsetof(Tableau, actors));
        assert_memory_equal(first.spent, sent.spent, sizeof sent.spent);

        // Against that partial base, a calmer stage arrives whole.
        memset(sent.actors + 4, 0, sizeof sent.actors - 4 * sizeof(Actor));
        header = (SnapshotHeader){.clock = sent.match.clock, .base_age = 2};
        Tableau base = sent;
        memcpy(base.actors + 4, first.actors + 4, sizeof sent.actors - 4 * sizeof(Actor));
        omitted = snapshot_write(&packet, &schema, &header, &base, omitted, &sent);
        Tableau second = received(&schema, &packet, &first, sent.match.clock);
        assert_true(!omitted.actors && !omitted.events);
        assert_memory_equal(&second, &sent, sizeof sent);
    }
}

static Tableau broadcast_to(SnapshotHistory *history, const Schema *schema, Recipient *recipient,
                            const Tableau *tableau, const Tableau *held)
{
    snapshot_history_add(history, tableau, 1);
    Packet packet;
    SnapshotWriter writer;
    snapshot_writer_begin(&writer, history, schema);
    snapshot_writer_write(&writer, recipient, false, &packet);
    BitReader in = reader_on(packet.bytes, packet.size);
    packet_kind(&in);
    SnapshotHeader header;
    assert_true(snapshot_read_header(&in, tableau->match.clock, &header));
    assert_int_equal(header.base_age, held ? tableau->match.clock - held->match.clock : 0);
    return received(schema, &packet, held, tableau->match.clock);
}

static void a_base_is_one_that_this_client_was_sent_and_as_it_was_sent(void **unused)
{
    (void)unused;
    Schema schema = built_schema();
    SnapshotHistory *history = test_calloc(1, sizeof *history);
    Tableau crowded;
    for (int32_t word = 0; word < TABLEAU_WORDS; word++)
        tableau_words(&crowded)[word] = schema.words[word].high;
    crowded.match.clock = 10;
    Recipient early = {0};
    Tableau partial = broadcast_to(history, &schema, &early, &crowded, NULL);
    assert_int_equal(partial.events.count, 0);

    Tableau calm = partial;
    calm.match.clock = 12;
    calm.events.count = crowded.events.count;
    recipient_acknowledge(&early, 11, 10, 12);
    Tableau heard = broadcast_to(history, &schema, &early, &calm, &partial);
    assert_memory_equal(&heard, &calm, sizeof calm);

    // It names a snapshot from before it came, which it cannot have.
    Recipient late = {.joined_at = 12};
    recipient_acknowledge(&late, 13, 12, 14);
    calm.match.clock = 14;
    heard = broadcast_to(history, &schema, &late, &calm, NULL);
    assert_memory_equal(&heard, &calm, sizeof calm);
    test_free(history);
}

static void clients_share_a_comparison_only_if_they_share_a_base(void **unused)
{
    (void)unused;
    Schema schema = built_schema();
    SnapshotHistory *history = test_calloc(1, sizeof *history);
    Tableau states[3] = {0};
    for (int32_t i = 0; i < COUNT_OF(states); i++) {
        states[i].match.clock = 10 + i;
        states[i].run.applause = 100 * i * i;
        snapshot_history_add(history, &states[i], 1);
    }
    SnapshotWriter writer;
    snapshot_writer_begin(&writer, history, &schema);
    const int32_t bases[] = {0, 0, 1, 0};
    for (int i = 0; i < COUNT_OF(bases); i++) {
        const Tableau *base = &states[bases[i]];
        Recipient recipient = {0};
        recipient_acknowledge(&recipient, 11, base->match.clock, 12 + i);
        Packet packet;
        snapshot_writer_write(&writer, &recipient, false, &packet);
        Tableau heard = received(&schema, &packet, base, 12);
        assert_memory_equal(&heard, &states[2], sizeof heard);
    }
    test_free(history);
}

static void open_show(RecordedShow *recorded, const Content *content, int32_t act)
{
    assert_true(recorded_show_open(recorded, content,
                                   &(RoomSetup){.stage = content->playlist.acts[act], .dev = true}, 9));
}

// With the --dev keys, so that restless hands see every part of a stage.
static void step_with_random_keys(Show *show, Random *random, ShowInput *input)
{
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        input->intents[seat] = random_intent(random, input->intents[seat]);
        input->present[seat] = true;
    }
    int32_t clock = show->stage.tableau.match.clock;
    input->intents[0].order = clock == 2           ? ORDER_DEV_INVULNERABLE
                              : clock % 700 == 699 ? ORDER_DEV_NEXT_MARK
                                                   : 0;
    input->intents[1].control = (uint8_t)show->stage.tableau.glove.control;
    show_step(show, input);
}

static void all_that_the_sim_makes_is_in_range_and_comes_back(void **state)
{
    const Content *content = *state;
    Schema schema = built_schema();
    Random random = {3};
    for (int32_t act = 0; act < content->playlist.act_count; act++) {
        RecordedShow recorded;
        open_show(&recorded, content, act);
        const Tableau *now = recorded_show_tableau(&recorded);
        ShowInput input = {0};
        Tableau base = *now;
        for (int tick = 0; tick < 6000; tick++) {
            step_with_random_keys(&recorded.show, &random, &input);
            assert_true(tableau_is_valid(&schema, &content->playlist, now));
            Rules rules = show_rules(&recorded.show);
            for (int32_t n = base.events.count; n < now->events.count; n++)
                assert_true(event_is_valid(&rules, &now->events.ring[n % EVENT_CAP]));
            SnapshotHeader header = {.clock = now->match.clock,
                                     .base_age = now->match.clock - base.match.clock};
            Packet packet;
            snapshot_write(&packet, &schema, &header, &base, (Omissions){0}, now);
            Tableau heard = received(&schema, &packet, &base, base.match.clock);
            assert_memory_equal(&heard, now, sizeof heard);
            if (tick % 12 == 0)
                base = *now;
        }
    }
}

static void an_index_beyond_this_stage_is_refused(void **state)
{
    const Content *content = *state;
    Schema schema = built_schema();
    const Level *level = content->playlist.acts[0];
    const struct {
        size_t offset;
        int32_t value;
    } cases[] = {{offsetof(Tableau, match.act), content->playlist.act_count},
                 {offsetof(Tableau, room), level->room_count},
                 {offsetof(Tableau, chalk_mark), level->thing_count},
                 {offsetof(Tableau, actors[31].type), content->cast.count},
                 {offsetof(Tableau, tansy.body.deck), level->thing_count},
                 {offsetof(Tableau, tansy.body.at.x), INT32_MAX},
                 {offsetof(Tableau, match.hero_seat), 2},
                 {offsetof(Tableau, beat.section), SECTION_PRESTO}};
    assert_true(tableau_is_valid(&schema, &content->playlist, &(Tableau){0}));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Tableau tableau = {0};
        tableau_words(&tableau)[cases[i].offset / sizeof(int32_t)] = cases[i].value;
        assert_false(tableau_is_valid(&schema, &content->playlist, &tableau));
    }
}

typedef struct {
    SnapshotBuffer snapshots;
    Prediction prediction;
    EventQueue events;
    Smoothing smoothing;
    DeadReckoning reckoning;
    Frame frame;
} Client;

static void predict_and_show(Client *client, const Schema *schema, Random *random, const Tableau *snapshot)
{
    Prediction *prediction = &client->prediction;
    if (!snapshot_buffer_add(&client->snapshots, snapshot))
        return;
    event_queue_add_confirmed(&client->events, snapshot);
    reconciliation_replay(prediction, &client->smoothing);
    for (int tick = 0; tick < 3; tick++) {
        Intent intent = {(uint16_t)random_next(random), (uint16_t)random_next(random), ORDER_NONE, 0, 0};
        intent = prediction_stamp(prediction, prediction->seat, intent, 4);
        event_queue_add_predicted(&client->events, &prediction->now,
                                  prediction_step(prediction, (Intent[]){intent, intent}));
    }
    double time = prediction_clock(prediction) - 0.5;
    frame_build(schema, prediction, time, time - 4, &client->frame);
    reconciliation_smooth(&client->smoothing, time, &client->frame);
    event_queue_deliver(&client->events, prediction_clock(prediction), &client->frame);
    dead_reckoning_update(&client->reckoning, prediction, 4);
    dead_reckoning_apply(&client->reckoning, &client->frame);
    dead_reckoning_smooth_decks(&client->reckoning, prediction, time - 4, &client->frame);
    const Frame *frame = &client->frame;
    assert_true(frame->tableau.room < frame->rules.level->room_count);
    for (int32_t i = 0; i < frame->event_count; i++)
        assert_true(event_is_valid(&frame->rules, &frame->events[i]));
}

static Tableau corrupted(const Schema *schema, const Playlist *playlist, Random *random, Tableau tableau)
{
    for (int32_t left = random_between(random, 1, 120); left > 0; left--) {
        int32_t reach = left % 2 ? TABLEAU_WORDS : (int32_t)(offsetof(Tableau, actors[2]) / sizeof(int32_t));
        int32_t index = random_between(random, 1, reach - 1);
        int32_t *word = &tableau_words(&tableau)[index];
        int32_t original = *word;
        *word = left % 3 ? any_value(random, &schema->words[index]) : random_between(random, -2, 60);
        if (!tableau_is_valid(schema, playlist, &tableau))
            *word = original;
    }
    return tableau;
}

// The sanitizers are the judge here: a false snapshot that passes validation may look absurd, but must not
// overflow.
static void whatever_passes_validation_can_be_predicted_from(void **state)
{
    const Content *content = *state;
    Schema schema = built_schema();
    Random random = {4};
    int32_t corrupted_count = 0;
    for (int32_t act = 0; act < content->playlist.act_count; act++) {
        RecordedShow recorded;
        open_show(&recorded, content, act);
        ShowInput input = {0};
        for (int round = 0; round < HOSTILE_ROUNDS; round++) {
            Client *client = test_calloc(1, sizeof *client);
            client->prediction.playlist = &content->playlist;
            client->prediction.snapshots = &client->snapshots;
            client->prediction.seat = round % SEAT_COUNT;
            for (int snapshot = 0; snapshot < 3; snapshot++) {
                for (int tick = 0; tick < 4; tick++)
                    step_with_random_keys(&recorded.show, &random, &input);
                Tableau lie =
                    corrupted(&schema, &content->playlist, &random, *recorded_show_tableau(&recorded));
                if (tableau_is_valid(&schema, &content->playlist, &lie)) {
                    predict_and_show(client, &schema, &random, &lie);
                    corrupted_count++;
                }
            }
            test_free(client);
        }
    }
    assert_true(corrupted_count > HOSTILE_ROUNDS);
}

static void a_damaged_snapshot_is_refused_or_read_within_bounds(void **state)
{
    const Content *content = *state;
    Schema schema = built_schema();
    Random random = {5};
    RecordedShow recorded;
    open_show(&recorded, content, 0);
    ShowInput input = {0};
    int32_t refused = 0;
    for (int round = 0; round < 5000; round++) {
        Tableau base = *recorded_show_tableau(&recorded);
        step_with_random_keys(&recorded.show, &random, &input);
        SnapshotHeader header = {.clock = base.match.clock + 1, .base_age = round % 2};
        Packet packet;
        snapshot_write(&packet, &schema, &header, header.base_age ? &base : NULL, (Omissions){0},
                       recorded_show_tableau(&recorded));
        packet.bytes[random_below(&random, (int32_t)packet.size)] ^= (uint8_t)random_between(&random, 1, 255);
        BitReader in = reader_on(packet.bytes, packet.size);
        packet_kind(&in);
        Tableau heard;
        refused += !snapshot_read_header(&in, base.match.clock, &header) ||
                   !snapshot_read(&in, &schema, &header, &base, &heard) ||
                   !tableau_is_valid(&schema, &content->playlist, &heard);
    }
    assert_in_range(refused, 1000, 4999);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_member_of_the_tableau_is_in_the_field_table),
        cmocka_unit_test(any_change_comes_back_exactly),
        cmocka_unit_test(the_fullest_stage_fits_one_packet_and_the_rest_follows),
        cmocka_unit_test(all_that_the_sim_makes_is_in_range_and_comes_back),
        cmocka_unit_test(an_index_beyond_this_stage_is_refused),
        cmocka_unit_test(whatever_passes_validation_can_be_predicted_from),
        cmocka_unit_test(a_damaged_snapshot_is_refused_or_read_within_bounds),
        cmocka_unit_test(clients_share_a_comparison_only_if_they_share_a_base),
        cmocka_unit_test(a_base_is_one_that_this_client_was_sent_and_as_it_was_sent),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
