from concurrent.futures import ThreadPoolExecutor

import pytest

from fault_injection.cluster import Cluster
from support.processes import CONTENT, Server


@pytest.fixture(scope="session")
def cluster_url(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster.url


@pytest.fixture(scope="module", params=["redis_url", "cluster_url"])
def shared_url(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def servers(shared_url, tmp_path_factory):
    """Two separate servers, which share nothing but their Redis."""
    folder = tmp_path_factory.mktemp("unused")
    pair = [Server(folder, redis_url=shared_url, content=CONTENT) for _ in range(2)]
    with ThreadPoolExecutor() as threads:
        try:
            list(threads.map(Server.start, pair))
            yield pair
        finally:
            list(threads.map(Server.stop, pair))
