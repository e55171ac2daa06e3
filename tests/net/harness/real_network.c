#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for ppoll and struct ifreq
#include "harness/real_network.h"

#include "harness/process.h"
#include "harness/websocket_client.h"
#include "support/scratch.h"
#include "udp/udp_link.h"

#include <assert.h>
#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

// The clock may catch up by this much.
#define SLACK MILLISECONDS(4)

enum { MTU = 1500, IN_FLIGHT_CAP = 256, PEER_CAP = 128, SOURCE_AT = 12, DESTINATION_AT = 16 };

typedef struct {
    Micros due;
    size_t size;
    uint8_t bytes[MTU];
} IpPacket;

struct RealNetwork {
    uint32_t own_ip, far_ip; // what is sent to the second comes back from it
    Listening listening;
    Micros now, real_ahead, time_lost; // the real clock is `real_ahead` from the fixture's
    int tun;                           // -1 on loopback
    NetConditions conditions;
    Random random;
    int32_t first, count;
    IpPacket in_flight[IN_FLIGHT_CAP]; // a ring; the line keeps their order
};

RealNetwork *real_network_create(void)
{
    RealNetwork *network = calloc(1, sizeof *network);
    assert(network);
    network->own_ip = network->far_ip = ip_loopback();
    network->tun = -1;
    return network;
}

// With CUBIC, which most systems use, whatever this one's default is.
RealNetwork *real_network_create_lossy(int number, NetConditions conditions, uint32_t seed)
{
    RealNetwork *network = real_network_create();
    network->conditions = conditions;
    network->random.state = seed;
    ip_parse(path_format("10.77.%d.1", number).text, &network->own_ip);
    ip_parse(path_format("10.77.%d.2", number).text, &network->far_ip);
    struct ifreq device = {.ifr_flags = IFF_TUN | IFF_NO_PI};
    snprintf(device.ifr_name, sizeof device.ifr_name, "lossy%d", number);
    network->tun = open("/dev/net/tun", O_RDWR | O_NONBLOCK | O_CLOEXEC);
    static const char COMMANDS[] =
        "PATH=$PATH:/usr/sbin; ip address add $1/32 dev $0 && ip link set $0 up && "
        "ip route add $2 dev $0 congctl cubic";
    Process ip = {0};
    if (network->tun < 0 || ioctl(network->tun, TUNSETIFF, &device) != 0 ||
        process_run(&ip, ARGUMENTS("/bin/sh", "-c", COMMANDS, device.ifr_name, ip_text(network->own_ip).text,
                                   ip_text(network->far_ip).text)) != 0) {
        fprintf(stderr, "cannot set up a TUN device: %s\n", ip.err);
        exit(EXIT_FAILURE);
    }
    return network;
}

void real_network_destroy(RealNetwork *network)
{
    if (network->tun >= 0)
        close(network->tun);
    free(network);
}

Link *real_network_server(RealNetwork *network)
{
    Error error = {""};
    Path site = scratch_create();
    setenv("PAPER_MATINEE_WEB", site.text, true);
    file_write(path_format("%s/index.html", site.text).text, "", 0, &error);
    IpText bind = ip_text(network->own_ip);
    Link *link = web_listen(&(UdpListenOptions){bind.text, .peer_cap = PEER_CAP},
                            &(WebOptions){.enabled = true}, &network->listening, &error);
    scratch_remove(&site);
    fputs(error.text, stderr);
    assert(link);
    return link;
}

const Listening *real_network_listening(const RealNetwork *network)
{
    return &network->listening;
}

Link *real_network_client(RealNetwork *network, bool by_websocket)
{
    int32_t port = network->listening.bound.port;
    return by_websocket ? websocket_client_connect(network->far_ip, port)
                        : udp_connect(network->far_ip, port, &(Error){""});
}

// Swapping the two addresses turns a packet round, and leaves its checksums right.
static void take_packets(RealNetwork *network)
{
    IpPacket packet;
    for (ssize_t size = 0; network->tun >= 0 && (size = read(network->tun, packet.bytes, MTU)) > 0;) {
        bool is_ours = size >= DESTINATION_AT + 4 && packet.bytes[0] >> 4 == 4;
        if (!is_ours || network->count == IN_FLIGHT_CAP ||
            net_conditions_copies(network->conditions, &network->random) == 0)
            continue;
        memcpy(packet.bytes + SOURCE_AT, &network->far_ip, sizeof network->far_ip);
        memcpy(packet.bytes + DESTINATION_AT, &network->own_ip, sizeof network->own_ip);
        packet.size = (size_t)size;
        packet.due = network->now + net_conditions_delay(network->conditions, &network->random);
        network->in_flight[(network->first + network->count++) % IN_FLIGHT_CAP] = packet;
    }
}

// Wakes early if the kernel sends something by a timer of its own.
static void sleep_toward(RealNetwork *network, Micros goal)
{
    Micros left = goal + network->real_ahead - clock_now();
    if (left > 0)
        ppoll(&(struct pollfd){network->tun, POLLIN, 0}, 1,
              &(struct timespec){left / SECONDS(1), left % SECONDS(1) * 1000}, NULL);
    Micros reached = clock_now() - network->real_ahead;
    network->now = reached < goal ? reached : goal;
    if (reached - goal > SLACK) {
        network->real_ahead += reached - goal - SLACK;
        network->time_lost += reached - goal - SLACK;
    }
}

void real_network_advance(RealNetwork *network, Micros now)
{
    if (network->now == 0) {
        network->now = now;
        network->real_ahead = clock_now() - now;
    }
    for (take_packets(network); network->now < now; take_packets(network)) {
        const IpPacket *next = &network->in_flight[network->first];
        sleep_toward(network, network->count > 0 && next->due < now ? next->due : now);
        if (network->count == 0 || next->due > network->now)
            continue;
        ssize_t written = write(network->tun, next->bytes, next->size);
        assert(written == (ssize_t)next->size);
        network->first = (network->first + 1) % IN_FLIGHT_CAP;
        network->count--;
    }
}

Micros real_network_time_lost(const RealNetwork *network)
{
    return network->time_lost;
}
