// Invitation links: how they are written, and what is read from one that has been through a chat program.
#include "support/testing.h"

#include "net/join_target.h"

#include <stdio.h>
#include <string.h>

#define KEY "0123-4567-89ab-cdef-0011-2233-4455-66ff"
#define PARTS "room=Tuesday%20club&as=understudy&key=" KEY
#define LINK "http://attic.example:7000/#" PARTS

static Invitation read_link(const char *text)
{
    Invitation invitation;
    Error error = {""};
    if (!invitation_read(text, &invitation, &error))
        fail_msg("%s: %s", text, error.text);
    return invitation;
}

static void a_link_names_the_room_the_seat_and_the_key(void **unused)
{
    (void)unused;
    Invitation invitation = invitation_to(&(Address){"attic.example", 7000}, true);
    assert_string_equal(invitation_write(&invitation).text, "http://attic.example:7000/");
    strcpy(invitation.room, "Tuesday club");
    invitation.seat = SEAT_CHOICE_UNDERSTUDY;
    invitation.key = (Fingerprint){KEY};
    assert_string_equal(invitation_write(&invitation).text, LINK);
    invitation.page = (PageUrl){""};
    assert_string_equal(invitation_write(&invitation).text, "udp://attic.example:7000/#" PARTS);

    JoinTarget target = join_target_read(LINK);
    assert_string_equal(target.address, "attic.example:7000");
    assert_string_equal(target.room, "Tuesday club");
    assert_int_equal(target.seat, SEAT_CHOICE_UNDERSTUDY);
    assert_string_equal(target.key.text, KEY);
    assert_string_equal(target.page.text, "http://attic.example:7000/");
    assert_string_equal(join_target_read("udp://attic.example:7000/#" PARTS).key.text, KEY);
    assert_string_equal(join_target_read("attic.example/#1 club").room, "#1 club");
}

static void any_room_name_survives_a_link(void **unused)
{
    (void)unused;
    static const char *const NAMES[] = {"a&key=b", "100%",     "%41", "#1 (new).",
                                        "été 夏",  "http://x", "a+b", "_*_"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Invitation invitation = invitation_to(&(Address){"[2001:db8::1]", 7490}, true);
        snprintf(invitation.room, sizeof invitation.room, "%s", NAMES[i]);
        Invitation read = read_link(invitation_write(&invitation).text);
        assert_string_equal(read.room, NAMES[i]);
        assert_string_equal(address_text(&read.server).text, "[2001:db8::1]:7490");
        assert_string_equal(read.key.text, "");
    }
}

static void a_link_is_read_however_it_was_passed_on(void **unused)
{
    (void)unused;
    static const char *const PASTED[] = {
        "\uFEFF " LINK "\r\n",
        "Come and play: " LINK ". It starts at 8!",
        "(" LINK "), see https://example.org/",
        "See https://example.org/ and then " LINK,
        "<" LINK "|attic.example>",
        "[" LINK "](" LINK ")",
        "[join me](" LINK ")",
        "**" LINK "**",
        "«\u00A0" LINK "\u00A0»",
        "“" LINK "”",
        "'" LINK "'",
        "attic.example:7000/#" PARTS,
        "HTTP://Attic.Example:7000#Room=Tuesday%20club&AS=Understudy&key=0123456789ABCDEF00112233445566FF",
        "http://attic.example:7000/?fbclid=abc#" PARTS "&later=1",
        "http://attic.example:7000/#key=" KEY "&room=Tuesday club&as=understudy thanks",
        "http://attic.example:7000/#room=Tuesday%20club&amp;as=understudy&amp;key=" KEY,
        "http://attic.example:7000/\\#room\\=Tuesday%20club\\&as\\=understudy\\&key\\=" KEY,
        "http://attic.example:7000/%23" PARTS,
        "http://attic.example:7000/%23room%3DTuesday%2520club%26as%3Dunderstudy%26key%3D" KEY,
        "http://attic.\u200Bexample:7000/#room=Tuesday%20club&as=under\r\nstudy&key=" KEY,
    };
    for (int i = 0; i < COUNT_OF(PASTED); i++) {
        assert_true(invitation_is_in(PASTED[i]));
        Invitation read = read_link(PASTED[i]);
        assert_string_equal(invitation_write(&read).text, LINK);
    }
}

static void a_damaged_link_says_which_part(void **unused)
{
    (void)unused;
    static const char *const CASES[][2] = {
        {"http://a/#key=0123-4567-89ab", "key"},
        {"http://a/#key=", "key"},
        {"http://a/#key=" KEY "00", "key"},
        {"http://a/#as=villain", "seat"},
        {"http://a/#room=%0A", "room"},
        {"http://a/#room=%FF", "room"},
        {"http://a/#udp=0", "address"},
        {"http://a:65536/", "address"},
        {"http://friend.example@other.example/", "address"},
        {"http:///#room=a", "address"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        JoinTarget target = join_target_read(CASES[i][0]);
        assert_non_null(strstr(target.problem.text, CASES[i][1]));
        assert_string_equal(target.address, "");
    }
}

static void behind_a_proxy_a_link_still_gives_the_udp_port(void **unused)
{
    (void)unused;
    static const struct {
        const char *url;
        int32_t bound;
        const char *link, *dialed;
    } CASES[] = {
        {"https://example.org/game", 7490, "https://example.org/game/", "example.org:7490"},
        {"https://example.org", 7491, "https://example.org/#udp=7491", "example.org:7491"},
        {"https://example.org:8443/", 7490, "https://example.org:8443/#udp=7490", "example.org:7490"},
        {"http://example.org:30000", 7490, "http://example.org:30000/", "example.org:30000"},
        {"https://example.org/#udp=30000", 7490, "https://example.org/#udp=30000", "example.org:30000"},
    };
    Invitation invitation;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_true(invitation_to_public_url(CASES[i].url, CASES[i].bound, &invitation, &(Error){""}));
        assert_string_equal(invitation_write(&invitation).text, CASES[i].link);
        assert_string_equal(join_target_read(CASES[i].link).address, CASES[i].dialed);
    }
    static const char *const BAD[] = {"example.org", "ftp://example.org/",     "https://", "https://a/?b",
                                      "udp://a",     "https://udp://a/#room=b"};
    for (int i = 0; i < COUNT_OF(BAD); i++)
        assert_false(invitation_to_public_url(BAD[i], 7490, &invitation, &(Error){""}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_names_the_room_the_seat_and_the_key),
        cmocka_unit_test(any_room_name_survives_a_link),
        cmocka_unit_test(a_link_is_read_however_it_was_passed_on),
        cmocka_unit_test(a_damaged_link_says_which_part),
        cmocka_unit_test(behind_a_proxy_a_link_still_gives_the_udp_port),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
