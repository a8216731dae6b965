namespace: shop
namePrefix: staging-
resources: [../base]
