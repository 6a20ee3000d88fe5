#include "net/guest_session.hpp"

#include "net/guest.hpp"
#include "net/player_text.hpp"
#include "net/room_code.hpp"
#include "net/wire/destination.hpp"
#include "net/wire/discovery.hpp"
#include "net/wire/tcp.hpp"

namespace hanpan::net {
namespace {

request::Hello hello_for(const Visit& visit) {
    request::Hello hello{.name = clean_name(visit.name),
                         .room = plain_spelling(visit.room),
                         .watch = visit.watch,
                         .rules = rules_fingerprint(),
                         .release = this_release()};
    if (!visit.token.empty()) hello.token = visit.token;
    return hello;
}

/// Five letters that name no computer were most likely meant as a code.
bool resembles_a_code(std::string_view typed) {
    const std::string plain = plain_spelling(typed);
    return plain.size() == room_code_length && plain.find_first_of(".:") == std::string::npos;
}

}  // namespace

/// Gets from what a person typed to a link, and gives up in time.
class GuestSession::Journey {
public:
    Journey(Loop& loop, Guest& guest, const Visit& visit, Clock::duration patience)
        : loop_(loop), guest_(guest), hello_(hello_for(visit)), resembles_a_code_(resembles_a_code(visit.where)) {
        loop.post([this, visit] { set_out(visit); });
        loop.after(patience, [this] {
            if (!guest_.is_welcomed()) give_up(cause_of_delay());
        });
    }

private:
    void set_out(const Visit& visit) {
        if (const std::optional<std::string> room = as_room_code(visit.where)) {
            hello_.room = *room;
            prober_.emplace(loop_, visit.bind, room, [this](const FoundTable& table) {
                if (table.room == hello_.room && !dialer_) dial({table.address, table.port});
            });
        } else if (const std::optional<Destination> destination = Destination::parse(visit.where)) {
            dial(*destination);
        } else {
            give_up(Fault::bad_address);
        }
    }

    void dial(const Destination& destination) {
        dialer_.emplace(loop_, destination.host, destination.port, [this](Dialer::Result result) {
            if (const Fault* fault = std::get_if<Fault>(&result)) return give_up(*fault);
            halt();
            guest_.connect(std::get<std::unique_ptr<Link>>(std::move(result)), hello_);
        });
    }

    Fault cause_of_delay() const {
        if (dialer_) return dialer_->is_looking_up() ? Fault::unknown_host : Fault::no_answer;
        return prober_ ? Fault::code_not_found : Fault::no_answer;
    }

    void give_up(Fault fault) {
        halt();
        guest_.end(fault == Fault::unknown_host && resembles_a_code_ ? Fault::code_not_found : fault);
    }

    void halt() {
        prober_.reset();
        dialer_.reset();
    }

    Loop& loop_;
    Guest& guest_;
    request::Hello hello_;
    bool resembles_a_code_;
    std::optional<Prober> prober_;
    std::optional<Dialer> dialer_;
};

GuestSession::GuestSession(const Visit& visit, Wake wake, const Limits& limits)
    : Session(limits, std::move(wake), visit.archive),
      journey_(std::make_unique<Journey>(loop(), guest(), visit, limits.time_to_join)) {
    loop().start();
}

GuestSession::~GuestSession() {
    loop().stop([this] { guest().leave(); });
}

}  // namespace hanpan::net
