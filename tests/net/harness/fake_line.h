// Links between one server and its clients, over a bad line on a simulated clock. The same seed gives the
// same delays and losses.
#pragma once

#include "base/random.h"
#include "net/link.h"

// All but the round trip are for each way.
typedef struct {
    int32_t rtt_ms, jitter_ms; // jitter is plus or minus, so packets overtake one another
    int32_t lost_per_thousand, doubled_per_thousand;
} LineQuality;

// How many times a datagram arrives, and how long each copy takes.
int line_copies(LineQuality quality, Random *random);
Micros line_delay(LineQuality quality, Random *random);

typedef struct FakeLine FakeLine;

FakeLine *fake_line_create(uint32_t seed, int32_t peer_cap);
// After every link has been destroyed.
void fake_line_destroy(FakeLine *line);
void fake_line_set_time(FakeLine *line, Micros now);

Link *fake_line_server(FakeLine *line);
// A peer's number is not used again.
Link *fake_line_client(FakeLine *line, LineQuality quality);
// From that address (in network order), and not 127.0.0.1.
Link *fake_line_client_at(FakeLine *line, LineQuality quality, uint32_t ip);
// While a client's line is cut, all is lost but certain packets, which wait. After 8 s the server's end
// closes.
void fake_line_cut(Link *client, bool cut);
// Cuts every client so far for good, and the server hears no more of them: as if it had crashed.
void fake_line_forget(FakeLine *line);

// Sees each packet as it sets out, and may point it at other bytes. False loses it, even if it is certain.
typedef bool Meddle(void *meddler, bool up, LinkEvent *packet, Delivery delivery);
void fake_line_meddle(FakeLine *line, Meddle *meddle, void *meddler);
