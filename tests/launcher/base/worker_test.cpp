// Work on another thread, and its results on this one.
#include "base/worker.hpp"

#include <atomic>
#include <latch>
#include <optional>
#include <stdexcept>
#include <vector>

#include "base/errand.hpp"
#include "support/catch.hpp"
#include "support/post_room.hpp"

using parlor::base::Errand;
using parlor::base::Job;
using parlor::base::Mailbox;
using parlor::base::Worker;

namespace {

struct Office : parlor::test::PostRoom {
  Worker worker{mailbox};
};

}  // namespace

TEST_CASE("jobs run in order on another thread and their results on the one that delivers") {
  Office office;
  const auto main_thread = std::this_thread::get_id();
  std::vector<int> results;
  for (const int number : {1, 2, 3}) {
    office.worker.run([&, number](const Job& job) {
      job.post([&, number, worked_on = std::this_thread::get_id()] {
        CHECK(worked_on != main_thread);
        CHECK(std::this_thread::get_id() == main_thread);
        results.push_back(number);
      });
    });
  }
  CHECK(results.empty());
  office.deliver_all();
  CHECK(results == std::vector{1, 2, 3});
}

TEST_CASE("cancelling drops what was posted and what is waiting but not later jobs") {
  Office office;
  std::latch posted(1);
  std::latch cancelled(1);
  std::vector<std::string> results;
  bool waiting_job_ran = false;
  office.worker.run([&](const Job& job) {
    job.post([&] { results.emplace_back("before"); });
    posted.count_down();
    cancelled.wait();
  });
  office.worker.run([&](const Job&) { waiting_job_ran = true; });
  posted.wait();
  office.worker.cancel();
  cancelled.count_down();
  office.worker.run([&](const Job& job) { job.post([&] { results.emplace_back("after"); }); });
  office.deliver_all();
  CHECK(results == std::vector<std::string>{"after"});
  CHECK_FALSE(waiting_job_ran);
}

TEST_CASE("a job's exception is thrown again on delivery and the worker carries on") {
  Office office;
  bool carried_on = false;
  office.worker.run([](const Job&) { throw std::runtime_error("spilt"); });
  office.worker.run([&](const Job& job) { job.post([&] { carried_on = true; }); });
  CHECK_THROWS_WITH(office.deliver_all(), "spilt");
  office.deliver_all();
  CHECK(carried_on);
}

TEST_CASE("a worker that is destroyed stops its job and leaves the waiting to the mailbox") {
  std::latch started(1);
  std::latch worker_gone(1);
  bool stopped = false;
  {
    Mailbox mailbox([] {});
    std::optional<Worker> worker(std::in_place, mailbox);
    worker->run([&](const Job& job) {
      started.count_down();
      worker_gone.wait();
      stopped = job.stop().stop_requested();
    });
    started.wait();
    worker.reset();
    worker_gone.count_down();
  }
  CHECK(stopped);
}

TEST_CASE("what a worker disposes of is destroyed on its thread") {
  std::thread::id destroyed_on = std::this_thread::get_id();
  {
    Office office;
    office.worker.run([](const Job&) {});
    office.worker.dispose({nullptr, [&](void*) { destroyed_on = std::this_thread::get_id(); }});
  }
  CHECK(destroyed_on != std::this_thread::get_id());
}

TEST_CASE("an action that posts itself again does not keep the main thread") {
  Mailbox mailbox([] {});
  int runs = 0;
  const parlor::base::Action again = [&] {
    if (++runs < 100) mailbox.post(again);
  };
  mailbox.post(again);
  mailbox.deliver();
  CHECK(runs == 1);
}

TEST_CASE("an errand that is done in time wakes nobody") {
  std::atomic<int> wakes = 0;
  Mailbox mailbox([&] { ++wakes; });
  Errand errand(mailbox);
  int answer = 0;
  errand.start([&] { return [&] { answer = 42; }; }, std::chrono::hours(1));
  CHECK_FALSE(mailbox.busy());
  errand.take()();
  CHECK(answer == 42);
  CHECK_FALSE(errand.under_way());
  CHECK(wakes == 0);
}

TEST_CASE("a late errand keeps the mailbox busy and its failure waits to be taken") {
  Office office;
  Errand errand(office.mailbox);
  std::latch given_up(1);
  errand.start(
      [&]() -> parlor::base::Action {
        given_up.wait();
        throw std::runtime_error("spilt");
      },
      std::chrono::milliseconds(GENERATE(0, 1)));
  CHECK(office.mailbox.busy());
  CHECK_FALSE(errand.take());
  given_up.count_down();
  office.deliver_all();
  CHECK(errand.under_way());
  CHECK_THROWS_WITH(errand.take()(), "spilt");
}

TEST_CASE("a mailbox loses nothing that several threads post at once") {
  Mailbox mailbox([] {});
  int delivered = 0;
  {
    std::vector<std::jthread> senders(4);
    for (std::jthread& sender : senders) {
      sender = std::jthread([&] {
        for (int sent = 0; sent < 1000; ++sent) mailbox.post([&] { ++delivered; });
      });
      mailbox.deliver();
    }
  }
  mailbox.deliver();
  CHECK(delivered == 4000);
}
