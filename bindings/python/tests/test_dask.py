import os
import signal
import threading
import time

import numpy as np
import pytest
from games import late_positions

import connect4
from connect4 import InvalidInput, Rules

distributed = pytest.importorskip("distributed")
solve_batch = pytest.importorskip("connect4.dask").solve_batch


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        processes=True,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
        local_directory=tmp_path_factory.mktemp("dask"),
        death_timeout=120,
    ) as cluster, distributed.Client(cluster, timeout=120) as client:
        client.wait_for_workers(2)
        yield client


def test_each_worker_keeps_one_solver_and_a_bad_row_has_its_place_in_the_whole(client, solver):
    def solvers():
        return client.run(lambda dask_worker: id(dask_worker.connect4_solver.solver))

    moves = [board.notation for board in late_positions(200)]
    assert np.array_equal(solve_batch(client, moves, chunk_size=7), solver.solve_batch(moves))
    before = solvers()
    with pytest.raises(InvalidInput, match=r"positions\[200\]"):
        solve_batch(client, moves + ["48"], chunk_size=7)
    assert len(before) == 2 and solvers() == before
    assert solve_batch(client, []).shape == (0,)


def test_ctrl_c_stops_the_searches_on_the_workers(client):
    def wait_until_running(count):
        deadline = time.monotonic() + 120
        while sum(client.run(lambda dask_worker: len(dask_worker.active_keys)).values()) != count:
            assert time.monotonic() < deadline
            time.sleep(0.02)

    def press_ctrl_c():
        try:
            wait_until_running(2)
        finally:
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Thread(target=press_ctrl_c).start()
        solve_batch(client, ["1"] * 20, rules=Rules(10, 10), chunk_size=1, memory_mb=1)
    signal.signal(signal.SIGINT, earlier)
    wait_until_running(0)
    assert solve_batch(client, ["4455"]).tolist() == [18]


def test_no_result_is_lost_or_out_of_order_when_a_worker_is_killed(client, solver):
    cells = np.stack([board.cells for board in late_positions(1000, discs=24)])
    victim, process = client.run(os.getpid).popitem()
    assert process != os.getpid()
    counts, lost = [], []

    def kill_part_way(done, total):
        counts.append(done)
        if done >= total // 4 and not lost:
            # Once the victim holds parts, solved or not, that have not been fetched.
            lost.extend([*client.processing()[victim], *client.has_what()[victim]])
            if lost:
                os.kill(process, signal.SIGKILL)
                killed_at.append(done)

    killed_at = []
    scores = solve_batch(client, cells, all_columns=True, chunk_size=20, progress=kill_part_way)
    assert killed_at[0] < 900
    assert process not in client.run(os.getpid).values()
    assert counts == list(range(20, 1001, 20))
    assert np.array_equal(scores, solver.solve_batch(cells, all_columns=True))


@pytest.mark.parametrize("balanced", [False, True])
def test_a_data_set_has_the_same_rows_as_one_made_here(client, balanced):
    options = {"count": 90, "seed": 5, "discs": (24, 38), "balanced": balanced, "splits": (2, 1, 1)}
    spread, local = connect4.dask.dataset(client, **options, chunk_size=7), connect4.dataset(**options)
    for name in ("moves", "scores", "split"):
        assert np.array_equal(getattr(spread, name), getattr(local, name))


def test_a_long_solve_outlives_a_worker_and_goes_on_from_one_machine(client, tmp_path):
    board = connect4.Board(rules=Rules(7, 5))
    victim, process = client.run(os.getpid).popitem()
    killed_at = []

    def kill_part_way(now):
        if not killed_at and now.jobs > 5:
            os.kill(process, signal.SIGKILL)
            killed_at.append(now.jobs)

    large = connect4.Board(rules=Rules(6, 7))
    score = connect4.dask.solve(client, large, work=tmp_path / "large", weak=True, progress=kill_part_way)
    assert score.outcome == "win" and killed_at
    assert process not in client.run(os.getpid).values()

    seen = []
    assert connect4.Solver().solve(large, work=tmp_path / "large", progress=seen.append).value == 1
    assert seen[0].score.lower >= 1 and seen[-1].share_done == 1
    with pytest.raises(InvalidInput, match="another position"):
        connect4.dask.solve(client, board, work=tmp_path / "large")
