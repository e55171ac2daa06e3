// One message through every reader, with no connection round it: far more tries than the server's and the
// client's targets can make. A snapshot that passes vetting is also predicted from.
#include "fuzz.h"

#include "game/show.h"
#include "harness/tryout.h"
#include "net/inputs.h"
#include "net/listing.h"
#include "net/snapshot.h"
#include "net/vetting.h"

#include <assert.h>

enum { BASE_TICKS = 300, BASE_AGE = 30 };

static const Content *content;
static Schema schema;
static Tableau bases[ACT_CAP];

static void try_snapshot(Reader in, const Tableau *base)
{
    SnapshotHead head;
    Tableau tableau;
    if (!snapshot_read_head(&in, base->bill.clock, &head) ||
        !snapshot_read(&in, &schema, &head, head.base_age > 0 ? base : NULL, &tableau) ||
        !tableau_vet(&schema, &content->show, &tableau))
        return;
    Rules rules = programme_rules(&content->show, tableau.bill.act);
    Glimpse seen;
    glimpse_take(&rules, &tableau, &seen);
    Tableau same = tableau;
    Intent intent = {.held = UINT16_MAX, .pressed = UINT16_MAX};
    stage_foresee_tansy(&rules, &tableau, intent, &seen);
    stage_foresee_understudy(&rules, &same, intent);
}

// Each reader is given its own copy of `in`, whatever kind the message says that it is.
static void try_readers(Reader in)
{
    static Listing listing;
    Reader copies[] = {in, in, in, in, in, in, in, in, in, in};
    Reader *copy = copies;
    Join join;
    if (join_read(copy++, &join))
        assert(label_is_clean(join.name) && label_is_clean(join.room));
    Inputs inputs;
    if (inputs_read(copy++, BASE_TICKS, &inputs))
        assert(inputs.count >= 1 && inputs.count <= INPUT_SPAN);
    Company company;
    if (company_read(copy++, &company))
        assert(label_is_clean(company.names[0]) && label_is_clean(company.names[1]));
    Welcome welcome;
    if (welcome_read(copy++, &welcome))
        assert(welcome.act_count >= 1 && welcome.act_count <= ACT_CAP);
    listing.room_count = listing.stage_count = 0;
    if (listing_read(copy++, &listing, &(bool){false}))
        assert(listing.room_count <= LISTED_ROOM_CAP && listing.stage_count <= STAGE_CAP);
    farewell_read(copy++, &(Farewell){0});
    ask_seat_read(copy++, &(Role){0});
    inquire_read(copy++, &(PasswordProof){0});
    manage_read(copy++, &(Manage){0});
    page_read(copy, &(JournalPage){0});
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    Reader in = reader_on(bytes, size);
    packet_kind(&in);
    try_readers(in);
    for (int32_t act = 0; act < content->show.act_count; act++)
        try_snapshot(in, &bases[act]);
}

static void add_snapshots(Seeds *seeds, int32_t act)
{
    static Show show;
    show_open(&show, &content->show, &(Billing){.seed = 1, .first_act = act});
    ShowInput input = {.present = {true, true}};
    Random random = {(uint32_t)act};
    for (int32_t tick = 1; tick <= BASE_TICKS + BASE_AGE; tick++) {
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            input.intents[seat] = restless_intent(&random, input.intents[seat]);
        show_step(&show, &input);
        if (tick == BASE_TICKS)
            bases[act] = show.stage.tableau;
    }
    const Tableau *now = &show.stage.tableau;
    for (int32_t age = 0; age <= BASE_AGE; age += BASE_AGE) {
        Packet packet;
        snapshot_write(&packet, &schema, &(SnapshotHead){.clock = now->bill.clock, .base_age = age},
                       age > 0 ? &bases[act] : NULL, (Omissions){0}, now);
        seeds_add(seeds, packet.bytes, packet.size);
    }
}

void fuzz_prepare(Seeds *seeds)
{
    content = shipped_content();
    schema_build(&schema, NULL);
    for (int32_t act = 0; act < content->show.act_count; act++)
        add_snapshots(seeds, act);
    Packet packets[4];
    join_write(&packets[0],
               &(Join){.room = "attic", .name = "Ада", .stage = stage_mark(content->show.acts[0])});
    inputs_write(&packets[1], &(Inputs){.newest = BASE_TICKS, .count = INPUT_SPAN, .seats = {true, true}});
    company_write(&packets[2], &(Company){.taken = {true, true}, .names = {"Ада", "Zoë"}});
    welcome_write(&packets[3], &(Welcome){.act_count = 1,
                                          .acts = {stage_mark(content->show.acts[0])},
                                          .rehearsal = stage_mark(content->show.rehearsal)});
    for (int i = 0; i < COUNT_OF(packets); i++)
        seeds_add(seeds, packets[i].bytes, packets[i].size);
}
