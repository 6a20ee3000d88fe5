#include "net/wire/stream.hpp"

#include <system_error>
#include <vector>

#include "net/wire/line_buffer.hpp"

namespace hanpan::net {
namespace {

using namespace std::chrono_literals;

/// Output seldom outlasts its turn, so a thread's links borrow the memory for it from each other. The same few strings
/// then stay in the processor's cache, and an idle link holds none.
class Spares {
public:
    static void lend_to(std::string& queue) {
        if (!queue.empty() || strings.empty()) return;
        queue = std::move(strings.back());
        strings.pop_back();
    }

    static void take_from(std::string& queue) {
        constexpr std::size_t most_strings = 32;
        constexpr std::size_t largest = std::size_t{16} << 10;
        if (!queue.empty() || queue.capacity() == std::string().capacity()) return;
        std::string spare = std::move(queue);
        queue.clear();
        if (strings.size() < most_strings && spare.capacity() <= largest) strings.push_back(std::move(spare));
    }

private:
    static inline thread_local std::vector<std::string> strings;
};

/// A connected socket. Its pending operations keep it alive after its link has gone, to see the last words out.
class Stream : public std::enable_shared_from_this<Stream> {
public:
    Stream(Loop& loop, Socket socket, std::unique_ptr<Cipher> cipher)
        : loop_(loop), socket_(std::move(socket)), cipher_(std::move(cipher)) {
        std::error_code shows_in_the_first_read;
        socket_.set_option(asio::ip::tcp::no_delay(true), shows_in_the_first_read);
        socket_.non_blocking(true, shows_in_the_first_read);
    }

    void open(Link::Reader reader) {
        reader_ = std::move(reader);
        if (std::exchange(is_heard_, true)) return;
        lines_ = LineBuffer(reader_.longest_line);
        read();
    }

    void send(std::string_view line) {
        std::string& queue = cipher_ ? unsealed_ : output_;
        Spares::lend_to(queue);
        queue += line;
        write_soon();
    }

    // Closing a socket that has unread input resets the connection, which may destroy the error that the peer has yet
    // to read. So this stops writing and goes on reading, until the peer closes or has had its time.
    void hang_up() {
        is_heard_ = false;
        is_hung_up_ = true;
        if (!socket_.is_open()) return;
        write_soon();
        loop_.after(2s, [stream = weak_from_this()] {
            if (const auto self = stream.lock()) self->close();
        });
    }

private:
    void read() {
        if (!is_heard_) lines_ = LineBuffer();
        const std::span<char> space = lines_.space();
        socket_.async_read_some(asio::buffer(space.data(), space.size()),
                                [self = shared_from_this(), space](std::error_code error, std::size_t bytes) {
                                    error ? self->fail(Link::Loss::closed) : self->take(space.first(bytes));
                                });
    }

    void take(std::span<const char> received) {
        write_soon();  // first in line, so that whoever acted is the first to hear what came of it
        if (cipher_) {
            cipher_->take(received);
            while (const std::size_t bytes = cipher_->read(lines_.space())) hand_over(bytes);
            if (const auto loss = cipher_->loss()) report(*loss);
        } else {
            hand_over(received.size());
        }
        read();
    }

    void hand_over(std::size_t bytes) {
        lines_.filled(bytes);
        while (is_heard_) {
            const auto line = lines_.next_line();
            if (!line) break;
            reader_.on_line(*line);
        }
        if (lines_.has_overflowed()) report(Link::Loss::line_too_long);
    }

    void write_soon() {
        if (std::exchange(will_write_, true)) return;
        loop_.at_end_of_turn([self = shared_from_this()] {
            self->will_write_ = false;
            self->write();
        });
    }

    void write() {
        if (cipher_) {
            Spares::lend_to(output_);
            cipher_->seal(unsealed_, output_, is_hung_up_);
        }
        if (!output_.empty() && !is_clogged_) {
            std::error_code error;
            output_.erase(0, socket_.send(asio::buffer(output_), 0, error));
            // Reading reports a broken connection, after whatever the peer said last.
            if (error && error != asio::error::would_block) output_.clear();
            if (!output_.empty()) wait_for_room();
        }
        Spares::take_from(output_);
        Spares::take_from(unsealed_);
        const std::size_t unsent = output_.size() + unsealed_.size();
        if (unsent > reader_.most_unread_output) fail(Link::Loss::output_unread);
        if (unsent == 0 && is_hung_up_) {
            std::error_code is_gone_already;
            socket_.shutdown(Socket::shutdown_send, is_gone_already);
        }
    }

    void wait_for_room() {
        is_clogged_ = true;
        socket_.async_wait(Socket::wait_write, [self = shared_from_this()](std::error_code) {
            self->is_clogged_ = false;
            self->write();
        });
    }

    void fail(Link::Loss loss) {
        close();
        report(loss);
    }

    void report(Link::Loss loss) {
        if (std::exchange(is_heard_, false)) reader_.on_loss(loss);
    }

    void close() {
        std::error_code is_closed_anyway;
        socket_.close(is_closed_anyway);
        output_.clear();
        unsealed_.clear();
    }

    Loop& loop_;
    Socket socket_;
    std::unique_ptr<Cipher> cipher_;  ///< Null on a plain connection.
    Link::Reader reader_;
    LineBuffer lines_;
    std::string unsealed_;  ///< What the cipher has yet to put into `output_`.
    std::string output_;
    bool is_heard_ = false;
    bool is_hung_up_ = false;
    bool will_write_ = false;
    bool is_clogged_ = false;
};

class TcpLink final : public Link {
public:
    explicit TcpLink(std::shared_ptr<Stream> stream) : stream_(std::move(stream)) {}
    ~TcpLink() override { stream_->hang_up(); }

    void open(Reader reader) override { stream_->open(std::move(reader)); }
    void send(std::string_view line) override { stream_->send(line); }

private:
    std::shared_ptr<Stream> stream_;
};

}  // namespace

std::unique_ptr<Link> link_over(Loop& loop, Socket socket, std::unique_ptr<Cipher> cipher) {
    return std::make_unique<TcpLink>(std::make_shared<Stream>(loop, std::move(socket), std::move(cipher)));
}

}  // namespace hanpan::net
