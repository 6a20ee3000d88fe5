// The least that a host of four-seat tables can cost: system calls, with no rules, no JSON and no pings. It says just
// enough for load/ to play at it, and every state is the same line, about as long as town's.
//
//     floor_bench [--save]     with --save, each state is first appended to its table's file in $HOME
#include <fcntl.h>
#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

constexpr std::size_t seats = 4;
constexpr std::size_t state_bytes = 1000;

long must(long result) {
    if (result >= 0) return result;
    std::perror("floor_bench");
    std::exit(1);
}

std::string state_with(std::string_view legal) {
    return fmt::format("{:<{}}\n", fmt::format(R"({{"t":"state","ask":1,"outcome":null,"legal":{}}})", legal),
                       state_bytes - 1);
}

void tell(int guest, std::string_view line) {
    send(guest, line.data(), line.size(), MSG_NOSIGNAL);
}

class Floor {
public:
    explicit Floor(bool saves) : saves_(saves) {}

    /// The guests of load/ wait for an answer to each line, so one read is one line.
    void hear(int guest, std::string_view line) {
        if (line.starts_with(R"({"t":"hello")")) return seat(guest, line);
        Table& table = tables_[table_of_[guest]];
        if (line.starts_with(R"({"t":"ready")") && ++table.ready < seats) return;
        if (saves_) must(write(table.file, waiting_.data(), waiting_.size()));
        const int next = table.guests[++table.moves % seats];
        tell(guest, guest == next ? asked_ : waiting_);
        for (const int other : table.guests) {
            if (other != guest) tell(other, other == next ? asked_ : waiting_);
        }
    }

private:
    struct Table {
        std::vector<int> guests;
        int file = -1;
        std::size_t ready = 0;
        std::size_t moves = 0;
    };

    void seat(int guest, std::string_view hello) {
        constexpr std::string_view room = R"("room":")";
        const std::size_t at = hello.find(room);
        const std::size_t number =
            at == hello.npos ? open_table() : std::stoul(std::string(hello.substr(at + room.size())));
        tables_[number].guests.push_back(guest);
        table_of_.resize(std::max<std::size_t>(table_of_.size(), guest + 1));
        table_of_[guest] = number;
        tell(guest, fmt::format("{{\"t\":\"welcome\",\"room\":\"{}\"}}\n", number));
    }

    std::size_t open_table() {
        const std::string path = fmt::format("{}/{}", std::getenv("HOME"), tables_.size());
        Table& table = tables_.emplace_back();
        if (saves_) table.file = must(open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND, 0600));
        return tables_.size() - 1;
    }

    bool saves_;
    std::vector<Table> tables_;
    std::vector<std::size_t> table_of_;
    std::string asked_ = state_with(R"([{"a":"roll"}])");
    std::string waiting_ = state_with("[]");
};

int listen_on_loopback() {
    sockaddr_in place{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof place;
    const int door = must(socket(AF_INET, SOCK_STREAM, 0));
    const int on = 1;
    must(setsockopt(door, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on));  // Its connections inherit this.
    must(bind(door, reinterpret_cast<sockaddr*>(&place), size));
    must(listen(door, SOMAXCONN));
    must(getsockname(door, reinterpret_cast<sockaddr*>(&place), &size));
    fmt::print("{{\"t\":\"listening\",\"port\":{}}}\n", ntohs(place.sin_port));
    std::fflush(stdout);
    return door;
}

}  // namespace

int main(int count, char**) {
    rlimit files{};
    must(getrlimit(RLIMIT_NOFILE, &files));
    files.rlim_cur = files.rlim_max;
    must(setrlimit(RLIMIT_NOFILE, &files));

    const int poll = must(epoll_create1(0));
    const auto watch = [poll](int socket) {
        epoll_event event{.events = EPOLLIN, .data = {.fd = socket}};
        must(epoll_ctl(poll, EPOLL_CTL_ADD, socket, &event));
    };
    const int door = listen_on_loopback();
    watch(door);

    Floor floor(count > 1);
    std::array<epoll_event, 128> events{};
    std::array<char, 512> line{};
    while (true) {
        for (int ready = epoll_wait(poll, events.data(), events.size(), -1), i = 0; i < ready; ++i) {
            const int socket = events[i].data.fd;
            if (socket == door) {
                watch(must(accept(door, nullptr, nullptr)));
            } else if (const long bytes = recv(socket, line.data(), line.size(), 0); bytes > 0) {
                floor.hear(socket, {line.data(), static_cast<std::size_t>(bytes)});
            } else {
                // Not closed, or its number could go to a newcomer while its table still writes to it.
                must(epoll_ctl(poll, EPOLL_CTL_DEL, socket, nullptr));
            }
        }
    }
}
