from concurrent.futures import ThreadPoolExecutor, wait

from portal.site import traffic


def test_work_waits_until_the_request_is_answered(monkeypatch):
    monkeypatch.setattr(traffic, "_LONGEST_WAIT", 600)
    with ThreadPoolExecutor(1) as pool:
        with traffic.answering():
            work = pool.submit(traffic.give_way)
            assert wait([work], 0.05).not_done
        assert wait([work], 60).done


def test_work_is_not_held_up_for_ever():
    with ThreadPoolExecutor(1) as pool, traffic.answering():
        assert wait([pool.submit(traffic.give_way)], 60).done
