#include "net/session.hpp"

#include <deque>
#include <mutex>

#include "net/player_text.hpp"
#include "net/station.hpp"

namespace hanpan::net {

struct Session::Parts {
    Parts(const Limits& limits, Wake wake_up, const std::filesystem::path& folder)
        : wake(std::move(wake_up)),
          archive(folder, [this] { deliver({Unsaved{}}); }),
          station(loop, limits, archive, [this](Update update) { deliver(std::move(update)); }, [this] { ring(); }) {}

    void deliver(Update update) {
        {
            const std::lock_guard lock(mutex);
            updates.push_back(std::move(update));
        }
        ring();
    }

    void ring() const {
        if (wake) wake();
    }

    void send(const request::Any& request) {
        loop.post([this, request] { station.send(request); });
    }

    Wake wake;
    std::mutex mutex;
    std::deque<Update> updates;
    Archive archive;
    Loop loop;
    Station station;
};

Session::Session(const Limits& limits, Wake wake, const std::filesystem::path& archive,
                 const std::function<void(Station&)>& begin)
    : parts_(std::make_unique<Parts>(limits, std::move(wake), archive)) {
    begin(parts_->station);
    parts_->loop.start();
}

Session::~Session() {
    parts_->loop.stop([this] { parts_->station.leave(); });
}

std::optional<Update> Session::next() {
    const std::lock_guard lock(parts_->mutex);
    if (parts_->updates.empty()) return std::nullopt;
    Update oldest = std::move(parts_->updates.front());
    parts_->updates.pop_front();
    return oldest;
}

std::chrono::microseconds Session::round_trip() const {
    return parts_->station.round_trip();
}

Standing Session::standing() const {
    return parts_->station.status().standing;
}

bool Session::is_host() const {
    return parts_->station.status().is_host;
}

std::uint16_t Session::port() const {
    const std::optional<Destination> listening = parts_->station.status().listening;
    return listening ? listening->port : 0;
}

std::vector<std::string> Session::addresses() const {
    const std::optional<Destination> listening = parts_->station.status().listening;
    return listening ? addresses_of(*listening) : std::vector<std::string>();
}

std::string Session::invitation() const {
    return parts_->station.status().invitation;
}

void Session::go_on_alone() {
    parts_->loop.post([this] { parts_->station.go_on_alone(); });
}

void Session::act(Seat seat, std::int64_t ask, std::string_view action_json) {
    json::Value action;
    try {
        action = json::Value::parse(action_json);
    } catch (const json::Error&) {
        action = {};  // which the table refuses as it does any other action that it does not know
    }
    parts_->send(request::Act{seat, ask, action});
}

void Session::input(Seat seat, std::int64_t tick, Input held, bool is_by_bot) {
    parts_->send(request::Hold{seat, tick, held, is_by_bot});
}

void Session::chat(std::string_view text) {
    parts_->send(request::Say{clean_chat(text)});
}

void Session::react(Reaction reaction) {
    parts_->send(request::React{reaction});
}

void Session::ready(bool is_ready) {
    parts_->send(request::Ready{is_ready});
}

void Session::go_learning() {
    parts_->send(request::Ready{.ready = false, .is_learning = true});
}

void Session::add_player(std::string_view name) {
    parts_->send(request::AddPlayer{clean_name(name)});
}

void Session::remove_player(Seat seat) {
    parts_->send(request::RemovePlayer{seat});
}

void Session::line_up(std::string_view name) {
    parts_->send(request::LineUp{{clean_name(name)}});
}

void Session::sit_out(std::string_view name) {
    parts_->send(request::SitOut{clean_name(name)});
}

void Session::rename(std::string_view name, std::string_view to) {
    parts_->send(request::Rename{clean_name(name), clean_name(to)});
}

void Session::resize(int seats) {
    parts_->send(request::Resize{.seats = seats});
}

void Session::set_bot(Seat seat, std::optional<Level> level) {
    parts_->send(request::SetBot{.seat = seat, .level = level});
}

void Session::set_option(std::string_view key, std::string_view value) {
    parts_->send(request::SetOption{.key = plain_spelling(key), .value = plain_spelling(value)});
}

void Session::start() {
    parts_->send(request::Start{});
}

void Session::finish() {
    parts_->send(request::Finish{});
}

void Session::reopen() {
    parts_->send(request::Reopen{});
}

void Session::set_game(std::string_view game) {
    parts_->send(request::SetGame{.game = plain_spelling(game)});
}

void Session::pause(bool is_paused) {
    parts_->send(request::Pause{.paused = is_paused});
}

void Session::dismiss(std::string_view name) {
    parts_->send(request::Dismiss{.name = clean_name(name)});
}

void Session::give_seat(std::string_view spectator, Seat seat) {
    parts_->send(request::GiveSeat{.name = clean_name(spectator), .seat = seat});
}

}  // namespace hanpan::net
