// Every message reads back as it was written, and no reader can be upset by junk.
#include "checks.h"

#include "game/journal.h"
#include "net/address.h"
#include "net/input_packet.h"
#include "net/snapshot_delta.h"
#include "sim/duel_casting.h"

enum { ROUNDS = 2000 };

static uint32_t any_size(Random *random)
{
    return random_next(random) >> random_below(random, 32);
}

static uint64_t any_hash(Random *random)
{
    uint64_t high = random_next(random);
    return high << 32 | random_next(random);
}

static bool any_flag(Random *random)
{
    return random_chance(random, 500);
}

static void any_name(Random *random, char *name, size_t size)
{
    static const char *const LETTERS[] = {"a", "Z", " ", "%", "/", "\"", "é", "Ж", "語", "🎭"};
    size_t length = 0;
    for (int32_t left = random_below(random, (int32_t)size); left > 0; left--) {
        const char *letter = LETTERS[random_below(random, COUNT_OF(LETTERS))];
        if (length + strlen(letter) < size)
            length += (size_t)snprintf(name + length, size - length, "%s", letter);
    }
}

static void any_stage_id(Random *random, StageId *id)
{
    any_name(random, id->name, sizeof id->name);
    id->hash = any_hash(random);
}

// Any words at all, but for those that no valid save has more than a byte in.
static void any_save_state(Random *random, SaveState *save_state)
{
    for (size_t i = 0; i < sizeof *save_state / sizeof(uint32_t); i++)
        ((uint32_t *)save_state)[i] = random_next(random);
    Run *runs[] = {&save_state->run, &save_state->run_at_start};
    for (int i = 0; i < COUNT_OF(runs); i++) {
        int32_t *bytes[] = {&runs[i]->takes,         &runs[i]->items, &runs[i]->second_house,
                            &runs[i]->used_dev_keys, &runs[i]->purse, &runs[i]->extra_card};
        for (int at = 0; at < COUNT_OF(bytes); at++)
            *bytes[at] &= UINT8_MAX;
    }
}

static Intent any_intent(Random *random, Intent before)
{
    if (any_flag(random))
        return random_intent(random, before);
    return (Intent){(uint16_t)random_below(random, BUTTON_ALL + 1),
                    (uint16_t)random_below(random, BUTTON_ALL + 1),
                    (uint8_t)random_below(random, ORDER_COUNT), (uint8_t)random_below(random, HISTORY_TICKS),
                    (uint8_t)random_next(random)};
}

static BitReader body_of(const Packet *packet, int kind)
{
    assert_in_range(packet->size, 1, PACKET_CAP);
    BitReader in = reader_on(packet->bytes, packet->size);
    assert_int_equal(packet_kind(&in), kind);
    return in;
}

static void numbers_of_any_size_read_back(void **unused)
{
    (void)unused;
    Random random = {1};
    for (int round = 0; round < 20 * ROUNDS; round++) {
        uint32_t number = round % 50 ? any_size(&random) : UINT32_MAX;
        int usual_bits = random_below(&random, 13);
        uint8_t bytes[11];
        BitWriter out = writer_on(bytes, sizeof bytes);
        writer_varint(&out, number, usual_bits);
        writer_signed(&out, (int32_t)~number, usual_bits);
        BitReader in = reader_on(bytes, writer_finish(&out));
        assert_int_equal(reader_varint(&in, usual_bits), number);
        assert_int_equal(reader_signed(&in, usual_bits), (int32_t)~number);
        assert_true(reader_finished(&in));
    }
}

static void a_join_reads_back(void **unused)
{
    (void)unused;
    Random random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        Join sent;
        memset(&sent, 0, sizeof sent);
        sent.ticket = ticket_make();
        sent.content_hash = any_hash(&random);
        sent.seat = (SeatChoice)random_below(&random, SEAT_CHOICE_COUNT);
        any_name(&random, sent.room, sizeof sent.room);
        any_name(&random, sent.name, sizeof sent.name);
        any_stage_id(&random, &sent.stage);
        bool *flags[] = {&sent.wants_journal,     &sent.setup.with_scene, &sent.setup.second_house,
                         &sent.setup.double_bill, &sent.setup.dev,        &sent.setup.resumed,
                         &sent.unlisted,          &sent.returning,        &sent.proof.given};
        for (int i = 0; i < COUNT_OF(flags); i++)
            *flags[i] = any_flag(&random);
        sent.setup.duel = any_flag(&random);
        sent.setup.no_handicap = sent.setup.duel && any_flag(&random);
        sent.setup.head_start =
            sent.setup.duel ? random_between(&random, -HEAD_START_LIMIT, HEAD_START_LIMIT) : 0;
        if (sent.proof.given)
            memcpy(sent.proof.bytes, ticket_make().bytes, PROOF_SIZE);
        sent.may_reopen = sent.returning && any_flag(&random);
        sent.show_id = sent.returning ? random_next(&random) : 0;
        sent.pages_received = sent.returning ? random_below(&random, 1 << 30) : 0;
        if (sent.setup.resumed)
            any_save_state(&random, &sent.setup.save_state);
        Packet packet;
        join_write(&packet, &sent);
        BitReader in = body_of(&packet, CLIENT_JOIN);
        Join received;
        assert_true(join_read(&in, &received));
        assert_memory_equal(&received, &sent, sizeof sent);
    }
}

static void a_welcome_and_a_roster_read_back(void **unused)
{
    (void)unused;
    Random random = {3};
    for (int round = 0; round < ROUNDS; round++) {
        Welcome welcome[2];
        memset(welcome, 0, sizeof welcome);
        welcome->lockstep = any_flag(&random);
        welcome->show_id = random_next(&random);
        welcome->act_count = random_between(&random, 1, ACT_CAP);
        any_stage_id(&random, &welcome->rehearsal);
        for (int32_t act = 0; act < welcome->act_count; act++)
            any_stage_id(&random, &welcome->acts[act]);
        Packet packet;
        BitReader in;
        for (int32_t part = 0, more = true; more; part++) {
            more = welcome_write(&packet, welcome, part);
            in = body_of(&packet, SERVER_WELCOME);
            assert_true(welcome_read(&in, &welcome[1]));
            assert_int_equal(welcome[1].next_part != 0, more);
        }
        assert_memory_equal(&welcome[0], &welcome[1], sizeof *welcome);

        Roster roster[2];
        memset(roster, 0, sizeof roster);
        roster->audience = random_below(&random, AUDIENCE_CAP + 1);
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            any_name(&random, roster->names[seat], DISPLAY_NAME_SIZE);
            roster->taken[seat] = any_flag(&random);
            roster->mine[seat] = any_flag(&random);
            roster->disconnected[seat] = any_flag(&random);
        }
        roster->is_owner = any_flag(&random);
        roster->locked = any_flag(&random);
        any_name(&random, roster->code.text, sizeof roster->code.text);
        roster->web.serves_page = any_flag(&random);
        if (roster->web.serves_page) {
            any_name(&random, roster->web.public_page.text, PAGE_URL_SIZE);
            roster->web.public_udp_port = random_below(&random, 65536);
        }
        roster_write(&packet, roster);
        in = body_of(&packet, SERVER_ROSTER);
        assert_true(roster_read(&in, &roster[1]));
        assert_memory_equal(&roster[0], &roster[1], sizeof *roster);
    }
}

static void the_small_messages_read_back(void **unused)
{
    (void)unused;
    Random random = {4};
    for (int round = 0; round < ROUNDS; round++) {
        Packet packet;
        Disconnect disconnect[2] = {{random_below(&random, 256), random_below(&random, 65536)}};
        disconnect_write(&packet, disconnect[0]);
        BitReader in = body_of(&packet, SERVER_DISCONNECT);
        assert_true(disconnect_read(&in, &disconnect[1]));
        assert_memory_equal(&disconnect[0], &disconnect[1], sizeof *disconnect);

        Role role = ROLE_AUDIENCE;
        seat_request_write(&packet, (Role)(round % 2));
        in = body_of(&packet, CLIENT_SEAT_REQUEST);
        assert_true(seat_request_read(&in, &role));
        assert_int_equal(role, round % 2);

        leave_write(&packet);
        in = body_of(&packet, CLIENT_LEAVE);
        assert_true(reader_finished(&in));

        JournalPage page[2] = {{.size = (size_t)random_below(&random, sizeof page->bytes + 1)}};
        for (size_t i = 0; i < page->size; i++)
            page->bytes[i] = (uint8_t)random_next(&random);
        journal_page_write(&packet, page->bytes, page->size);
        in = body_of(&packet, SERVER_JOURNAL_PAGE);
        assert_true(journal_page_read(&in, &page[1]));
        assert_memory_equal(&page[0], &page[1], sizeof *page);
    }
}

static void inputs_read_back(void **unused)
{
    (void)unused;
    Random random = {5};
    for (int round = 0; round < ROUNDS; round++) {
        int32_t clock = random_below(&random, 1 << 28);
        InputPacket sent = {.newest = clock + random_between(&random, -2000, 2000),
                            .acked_snapshot = clock - random_below(&random, 100),
                            .count = random_between(&random, 1, INPUTS_PER_PACKET),
                            .seats = {any_flag(&random), any_flag(&random)},
                            .packets_sent = random_below(&random, PACKET_COUNT_MODULUS),
                            .snapshots_received = random_below(&random, PACKET_COUNT_MODULUS)};
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            for (int32_t i = 0; sent.seats[seat] && i < sent.count; i++)
                sent.intents[seat][i] = any_intent(&random, sent.intents[seat][max_i32(i - 1, 0)]);
        }
        Packet packet;
        input_packet_write(&packet, &sent);
        BitReader in = body_of(&packet, CLIENT_INPUTS);
        InputPacket received;
        assert_true(input_packet_read(&in, clock, &received));
        assert_true(received.newest == sent.newest && received.acked_snapshot == sent.acked_snapshot &&
                    received.count == sent.count);
        assert_true(received.packets_sent == sent.packets_sent &&
                    received.snapshots_received == sent.snapshots_received);
        assert_memory_equal(received.seats, sent.seats, sizeof sent.seats);
        for (int i = 0; i < INPUTS_PER_PACKET; i++)
            assert_true(intent_equal(received.intents[0][i], sent.intents[0][i]) &&
                        intent_equal(received.intents[1][i], sent.intents[1][i]));
    }
}

static void the_journal_reads_back(void **unused)
{
    (void)unused;
    Random random = {6};
    for (int round = 0; round < ROUNDS; round++) {
        MatchSetup setup[2];
        memset(setup, 0, sizeof setup);
        setup->seed = random_next(&random);
        setup->first_act = random_below(&random, ACT_CAP);
        setup->opening_scene = any_flag(&random);
        setup->second_house = any_flag(&random);
        setup->double_bill = any_flag(&random);
        setup->duel = any_flag(&random);
        setup->duel_setup.catch_up = setup->duel && any_flag(&random);
        setup->duel_setup.head_start =
            setup->duel ? random_between(&random, -HEAD_START_LIMIT, HEAD_START_LIMIT) : 0;
        setup->dev = any_flag(&random);
        setup->resumed = any_flag(&random);
        if (setup->resumed)
            any_save_state(&random, &setup->save_state);
        JournalPage page;
        journal_write_setup(&page, setup);
        assert_true(journal_read_setup(page.bytes, page.size, &setup[1]));
        assert_memory_equal(&setup[0], &setup[1], sizeof *setup);

        JournalInputs sent = {.count = random_between(&random, 1, PAGE_TICKS), .hash = any_hash(&random)};
        for (int32_t i = 0; i < sent.count; i++)
            sent.ticks[i] = (ShowInput){{any_intent(&random, (Intent){0}), any_intent(&random, (Intent){0})},
                                        {any_flag(&random), any_flag(&random)},
                                        any_flag(&random)};
        journal_write_inputs(&page, &sent);
        JournalInputs received;
        assert_true(journal_read_inputs(page.bytes, page.size, &received));
        assert_true(received.count == sent.count && received.hash == sent.hash);
        for (int32_t i = 0; i < sent.count; i++) {
            assert_int_equal(received.ticks[i].one_screen, sent.ticks[i].one_screen);
            for (int seat = 0; seat < SEAT_COUNT; seat++) {
                assert_true(intent_equal(received.ticks[i].intents[seat], sent.ticks[i].intents[seat]));
                assert_int_equal(received.ticks[i].present[seat], sent.ticks[i].present[seat]);
            }
        }
    }
}

static void assert_playable(Intent intent)
{
    assert_true(intent.held <= BUTTON_ALL && intent.pressed <= BUTTON_ALL && intent.order < ORDER_COUNT &&
                intent.lag_ticks < HISTORY_TICKS);
}

// Returns how many readers took it. What they leave behind is in range even when they refuse it.
static int read_as_everything(const uint8_t *bytes, size_t size)
{
    const BitReader fresh = reader_on(bytes, size);
    BitReader in[8] = {fresh, fresh, fresh, fresh, fresh, fresh, fresh, fresh};
    Join join;
    Welcome welcome = {.act_count = 1};
    Roster roster;
    InputPacket inputs;
    JournalInputs run;
    Role role = ROLE_HERO;
    int taken = join_read(&in[0], &join);
    taken +=
        welcome_read(&in[1], &welcome) + roster_read(&in[2], &roster) + input_packet_read(&in[3], 0, &inputs);
    taken += seat_request_read(&in[4], &role) + disconnect_read(&in[5], &(Disconnect){0}) +
             journal_page_read(&in[6], &(JournalPage){0});
    taken += journal_read_setup(bytes, size, &(MatchSetup){0}) + journal_read_inputs(bytes, size, &run);
    snapshot_read_header(&in[7], 0, &(SnapshotHeader){0});

    assert_true(join.seat < SEAT_CHOICE_COUNT && display_name_is_valid(join.room) &&
                display_name_is_valid(join.name));
    assert_in_range(welcome.act_count, 1, ACT_CAP);
    assert_true(display_name_is_valid(roster.names[0]) && display_name_is_valid(roster.names[1]));
    assert_in_range(inputs.count, 1, INPUTS_PER_PACKET);
    assert_in_range(run.count, 1, PAGE_TICKS);
    assert_true(role < ROLE_AUDIENCE);
    assert_playable(inputs.intents[0][inputs.count - 1]);
    assert_playable(run.ticks[run.count - 1].intents[1]);
    return taken;
}

static void junk_leaves_every_reader_in_range(void **unused)
{
    (void)unused;
    Random random = {7};
    for (int round = 0; round < 10 * ROUNDS; round++) {
        size_t size = (size_t)random_below(&random, round % 10 ? 24 : PACKET_CAP) + 2;
        uint8_t *bytes = test_malloc(size);
        for (size_t i = 0; i < size; i++)
            bytes[i] = (uint8_t)(round % 3 ? random_next(&random) : any_size(&random));
        read_as_everything(bytes, size);
        test_free(bytes);
    }
    assert_int_equal(read_as_everything(NULL, 0), 0);
}

static void a_message_that_is_cut_short_or_runs_on_is_refused(void **unused)
{
    (void)unused;
    Packet packet = {0};
    join_write(&packet, &(Join){.room = "attic", .name = "Ада"});
    for (size_t size = 1; size < packet.size + 3; size++) {
        BitReader in = reader_on(packet.bytes, size);
        packet_kind(&in);
        assert_int_equal(join_read(&in, &(Join){0}), size == packet.size);
    }
}

static void a_name_is_any_text_but_never_a_control_or_a_broken_character(void **unused)
{
    (void)unused;
    assert_true(display_name_is_valid("Zoë Ωμέγα Жанна 語 🎭 %s ../"));
    const char *const unclean[] = {"a\nb", "\x1b[2J",  "\x7f",         "\xc2\x9b",        "\xc3",
                                   "\x80", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80"};
    for (int i = 0; i < COUNT_OF(unclean); i++)
        assert_false(display_name_is_valid(unclean[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_of_any_size_read_back),
        cmocka_unit_test(a_join_reads_back),
        cmocka_unit_test(a_welcome_and_a_roster_read_back),
        cmocka_unit_test(the_small_messages_read_back),
        cmocka_unit_test(inputs_read_back),
        cmocka_unit_test(the_journal_reads_back),
        cmocka_unit_test(junk_leaves_every_reader_in_range),
        cmocka_unit_test(a_message_that_is_cut_short_or_runs_on_is_refused),
        cmocka_unit_test(a_name_is_any_text_but_never_a_control_or_a_broken_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
