// Invitation links, as they are pasted or given as a public URL.
#include "fuzz.h"

#include "net/invitation.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void fuzz_prepare(Seeds *seeds)
{
    static const char *const LINKS[] = {
        "Join: <https://example.org:8443/a/?b#room=%C3%A9t%C3%A9&amp;as=hero&udp=7490|here>.",
        "[x](http://[2001:db8::1]:7490/#room=K7Q-M2X-P4D&key=0123-4567-89ab-cdef-0011-2233-4455-66ff)",
        "udp://a/%23room%3Db%2520c%26as%3Daudience",
        "https://example.org/game#udp=1",
    };
    for (int i = 0; i < COUNT_OF(LINKS); i++)
        seeds_add(seeds, LINKS[i], strlen(LINKS[i]));
}

// Whatever was accepted makes a link that holds no space or markup, and that reads back the same.
static void check_round_trip(const Invitation *invitation)
{
    InvitationLink link = invitation_write(invitation);
    assert(text_is_printable(link.text) && !strpbrk(link.text, " <>\"'\\"));
    Invitation again;
    bool read = invitation_read(link.text, &again, &(Error){""});
    assert(read && strcmp(again.room, invitation->room) == 0 && again.seat == invitation->seat);
    assert(strcmp(again.key.text, invitation->key.text) == 0);
    assert(strcmp(address_text(&again.server).text, address_text(&invitation->server).text) == 0);
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    char *text = calloc(size + 1, 1);
    assert(text);
    memcpy(text, bytes, size);
    Invitation invitation;
    Error error = {""};
    invitation_is_in(text);
    if (invitation_read(text, &invitation, &error))
        check_round_trip(&invitation);
    else
        assert(error.text[0]);
    if (invitation_to_public_url(text, 7491, &invitation, &error))
        check_round_trip(&invitation);
    free(text);
}
